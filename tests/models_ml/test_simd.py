import numpy as np
import pytest
from numba import njit

from models_ml.simd import (
    WINDOW,
    eight_bytes,
    lesser,
    load,
    prefetch,
    prefetch_ahead,
    printable_run,
    store,
)


@njit
def combine_rows(matrix, factor):
    first, second = load(matrix, 0, 5), load(matrix, 1, 5)
    store(matrix, 2, first * second + first * factor)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.uint32])
def test_vectors_add_and_multiply_as_numpy_does_and_touch_nothing_else(dtype):
    matrix = np.random.default_rng(0).uniform(0, 2**32, (4, 7)).astype(dtype)
    expected = matrix.copy()
    expected[2, :5] = (matrix[0] * matrix[1] + matrix[0] * dtype(3))[:5]
    combine_rows(matrix, dtype(3))
    np.testing.assert_array_equal(matrix, expected)


def test_lesser_is_unsigned_and_a_flat_array_is_read_from_any_place():
    numbers = np.array([9, 1, 2**32 - 1, 5, 2**31, 7, 5, 9], np.uint32)
    njit(lambda flat: store(flat, 1, lesser(load(flat, 1, 3), load(flat, 4, 3))))(numbers)
    assert numbers.tolist() == [9, 1, 7, 5, 2**31, 7, 5, 9]


def test_bytes_are_read_at_every_alignment():
    text = "a bb\tcafé!~\x7f\x00 a_word_of_more_than_sixteen_bytes\n".encode() + bytes(WINDOW)
    read = njit(lambda data, at: (eight_bytes(data, at), printable_run(data, at)))
    for at in range(len(text) - WINDOW):
        stops = [not 0x20 < byte < 0x80 for byte in text[at : at + WINDOW]]
        expected = np.frombuffer(text, np.uint64, 1, at)[0], [*stops, True].index(True)
        assert read(np.frombuffer(text, np.uint8), at) == expected


def test_prefetching_past_the_end_is_harmless():
    @njit
    def total(values, rows):
        prefetch(values, 2**40)
        prefetch_ahead(values, rows, len(rows) - 1)
        return values.sum()

    assert total(np.arange(4), np.array([0, 2**32 - 1], np.uint32)) == 6
