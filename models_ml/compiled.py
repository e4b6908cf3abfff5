"""How kernels are compiled, and how Arrow's strings reach them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
import numpy as np
import pyarrow as pa
from numpy.typing import DTypeLike

from models_ml.kernel_cache import KernelCache
from models_ml.simd import WINDOW


def kernel(function: Callable[..., Any]) -> Any:
    """Compile a function, and cache it on disk.

    Kernels release the GIL, so that threads can share a batch stream. They make no arrays, which
    spares them the counting of references.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)  # type: ignore[call-overload]
    with suppress(RuntimeError):  # no folder is writable, so each process compiles for itself
        compiled._cache = KernelCache(function)
    return compiled


# A step of a kernel, compiled into it.
step = numba.njit(inline="always", error_model="numpy")
# Numba checks each signed index for being negative, which slows a short loop by half.
INDEX = np.uint32


def scratch(size: int, dtype: DTypeLike) -> np.ndarray:
    """Like `np.empty`, from Arrow's pool, which reuses large blocks without new page faults."""
    return np.frombuffer(pa.allocate_buffer(size * np.dtype(dtype).itemsize), dtype)


class Growing:
    """An array that can be extended in time proportional to what is added."""

    def __init__(self, values: np.ndarray) -> None:
        self._room = self.values = values

    def __len__(self) -> int:
        return len(self.values)

    def extend(self, more: np.ndarray) -> None:
        size = len(self) + len(more)
        if size > len(self._room):
            self._room = np.empty(2 * size if len(self) > 1 else size, self.values.dtype)
            self._room[: len(self)] = self.values
        self._room[len(self) : size] = more
        self.values = self._room[:size]


def as_strings(values: pa.Array | pa.ChunkedArray | list[str]) -> pa.LargeStringArray:
    if isinstance(values, list):
        return pa.array(values, pa.large_string())
    strings = values.cast(pa.large_string())
    return strings.combine_chunks() if isinstance(strings, pa.ChunkedArray) else strings


def to_bytes(strings: pa.LargeStringArray) -> tuple[np.ndarray, np.ndarray]:
    """UTF-8 `data` and `bounds`, where string i is `data[bounds[i]:bounds[i + 1]]`."""
    _, offsets, values = strings.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(strings) + 1, 8 * strings.offset)
    data = np.frombuffer(values, np.uint8)[bounds[0] : bounds[-1]]
    # Numba compiles a kernel again for each mix of writable and read-only arguments.
    data.flags.writeable = False
    return data, bounds - bounds[0]


def padded(strings: pa.LargeStringArray) -> tuple[np.ndarray, np.ndarray]:
    """Like `to_bytes`, with room to read a `WINDOW` past the end. Nulls are empty."""
    data, bounds = to_bytes(strings.fill_null("") if strings.null_count else strings)
    copy = scratch(len(data) + WINDOW, np.uint8)
    copy[: len(data)], copy[len(data) :] = data, 0
    return copy, bounds


def from_bytes(data: np.ndarray, bounds: np.ndarray) -> pa.LargeStringArray:
    offsets = pa.py_buffer(bounds.astype(np.int64, copy=False))
    return pa.LargeStringArray.from_buffers(len(bounds) - 1, offsets, pa.py_buffer(data))


def to_numpy(values: pa.Array | pa.ChunkedArray, missing: object) -> np.ndarray:
    """A writable copy, with `missing` in place of nulls."""
    return np.array(values.fill_null(missing))
