import random

import numpy as np

from models_ml.insights.number_sets import pack, unpack


def packed(sets):
    offsets = np.cumsum([0, *map(len, sets)])
    return pack(offsets, np.array([number for numbers in sets for number in numbers], np.int32))


def test_gaps_are_written_as_leb128():
    assert packed([[305, 5], [], [0, 2**21 - 1]]).to_pylist() == [
        bytes([5, 0xAC, 0x02]),
        b"",
        bytes([0, 0xFF, 0xFF, 0x7F]),
    ]


def test_sets_come_back_sorted():
    rng = random.Random(0)
    sets = [rng.sample(range(2 ** rng.randint(6, 21)), rng.randrange(60)) for _ in range(300)]
    offsets, numbers = unpack(packed(sets)[1:])
    assert [part.tolist() for part in np.split(numbers, offsets[1:-1])] == [*map(sorted, sets[1:])]
