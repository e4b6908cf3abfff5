"""Sets of numbers below 2**21, stored in about a byte and a half for each.

A set is the gaps between its sorted numbers. A gap is written seven bits to a byte, lowest first,
with the top bit set on all but its last byte (LEB128).
"""

import numpy as np
import pyarrow as pa

from models_ml.compiled import INDEX, kernel, scratch, to_bytes

BITS, MOST_BYTES = 7, 3
MORE = 1 << BITS


def pack(offsets: np.ndarray, numbers: np.ndarray) -> pa.Array:
    """Set i has the distinct `numbers[offsets[i]:offsets[i + 1]]`."""
    floors = np.arange(len(offsets) - 1) << BITS * MOST_BYTES
    in_order = floors.repeat(np.diff(offsets))
    in_order += numbers
    in_order.sort()
    data, bounds = scratch(MOST_BYTES * len(numbers), np.uint8), np.zeros(len(offsets), np.int32)
    _pack(offsets, floors, in_order, bounds, data)
    buffers = [None, pa.py_buffer(bounds), pa.py_buffer(data[: bounds[-1]].copy())]
    return pa.Array.from_buffers(pa.binary(), len(floors), buffers)


def unpack(sets: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """Offsets and numbers, as `pack` takes them."""
    data, bounds = to_bytes(sets.cast(pa.large_binary()))
    offsets, numbers = np.zeros(len(bounds), INDEX), scratch(len(data), INDEX)
    _unpack(data, bounds, offsets, numbers)
    return offsets, numbers[: offsets[-1]]


@kernel
def _pack(
    offsets: np.ndarray,
    floors: np.ndarray,
    numbers: np.ndarray,
    bounds: np.ndarray,
    data: np.ndarray,
) -> None:
    size = 0
    for row, previous in enumerate(floors):
        for number in numbers[offsets[row] : offsets[row + 1]]:
            gap, previous = number - previous, number
            for byte in range(MOST_BYTES):
                rest = gap >> BITS * byte
                data[size + byte] = rest % MORE + MORE * (rest >= MORE)
            size += 1 + (gap >= MORE) + (gap >= MORE * MORE)
        bounds[row + 1] = size


@kernel
def _unpack(data: np.ndarray, bounds: np.ndarray, offsets: np.ndarray, numbers: np.ndarray) -> None:
    count = 0
    for row in range(len(bounds) - 1):
        number = shift = 0
        for byte in data[bounds[row] : bounds[row + 1]]:
            number += byte % MORE << shift
            numbers[count] = number
            count += byte < MORE
            shift = (shift + BITS) * (byte >= MORE)
        offsets[row + 1] = count
