"""Stable 64-bit keys for strings, and a hash table that numbers them.

Equal keys are taken to mean equal strings. Among ten million strings, the chance that any two
share a key is about three in a million.
"""

import numpy as np
import pyarrow as pa

from models_ml.compiled import kernel, scratch, step, to_bytes
from models_ml.simd import LOOK_AHEAD, prefetch

NO_KEY = np.uint64(0)
MISSING = -1
# FNV-1a's constants, and 2**64 over the golden ratio, which scatters keys over a table.
SEED = np.uint64(0xCBF29CE484222325)
PRIME = np.uint64(0x100000001B3)
GOLDEN = np.uint64(0x9E3779B97F4A7C15)
HALF = np.uint64(32)
# A search goes on past a slot only if some key had to, which few did.
SLOT = np.dtype([("key", np.uint64), ("number", np.int32), ("was_passed", np.bool_)], align=True)


@step
def add_byte(key: np.uint64, byte: int) -> np.uint64:
    return (key ^ np.uint64(byte)) * PRIME


@step
def join_keys(first: np.uint64, second: np.uint64) -> np.uint64:
    """The key of one thing followed by another."""
    return (first ^ (first >> HALF)) * GOLDEN + second


def string_keys(strings: pa.LargeStringArray) -> np.ndarray:
    keys = np.empty(len(strings), np.uint64)
    _hash_strings(*to_bytes(strings), keys)
    return keys


class KeyIndex:
    """Numbers distinct keys 0, 1, 2... in order of arrival. `NO_KEY` is always `MISSING`."""

    def __init__(self, expected: int = 0) -> None:
        self.size = 0
        self._slots = np.zeros(1 << (3 * expected + 4096).bit_length(), SLOT)

    def add(self, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each key's number, and the position at which each new key first appears."""
        numbers = np.empty(len(keys), np.int32)
        firsts = np.empty(len(keys), np.int32)
        known, done = self.size, 0
        while True:
            done, self.size = _add(self._slots, keys, numbers, firsts, done, known, self.size)
            if done == len(keys):
                return numbers, firsts[: self.size - known].copy()
            full, self._slots = self._slots, np.zeros(4 * len(self._slots), SLOT)
            _move(full, self._slots)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """Each key's number, or `MISSING`, in the shape of `keys`."""
        numbers = scratch(keys.size, np.int32).reshape(keys.shape)
        _find(self._slots, keys.ravel(), numbers.ravel())
        return numbers


@kernel
def _hash_strings(data: np.ndarray, bounds: np.ndarray, keys: np.ndarray) -> None:
    for string in range(len(keys)):
        key = SEED
        for at in range(bounds[string], bounds[string + 1]):
            key = add_byte(key, data[at])
        keys[string] = key


@step
def _home(slots: np.ndarray, key: np.uint64) -> np.uint64:
    return (key * GOLDEN >> HALF) & np.uint64(len(slots) - 1)


@step
def _next(slots: np.ndarray, place: np.uint64) -> np.uint64:
    return (place + np.uint64(1)) & np.uint64(len(slots) - 1)


@step
def _place(slots: np.ndarray, key: np.uint64) -> np.uint64:
    """Where `key` is, or else the empty slot where it belongs."""
    place = _home(slots, key)
    while slots[place].key != key and slots[place].key != NO_KEY:
        slots[place].was_passed = True
        place = _next(slots, place)
    return place


@kernel
def _add(
    slots: np.ndarray,
    keys: np.ndarray,
    numbers: np.ndarray,
    firsts: np.ndarray,
    start: int,
    known: int,
    size: int,
) -> tuple[int, int]:
    """Add keys from `start` until the table is half full; return the position and size reached."""
    for at in range(start, len(keys)):
        prefetch(slots, _home(slots, keys[min(at + LOOK_AHEAD, len(keys) - 1)]))
        if keys[at] == NO_KEY:
            numbers[at] = MISSING
            continue
        slot = slots[_place(slots, keys[at])]
        if slot.key == NO_KEY:
            if 2 * size >= len(slots):
                return at, size
            slot.key, slot.number = keys[at], size
            firsts[size - known] = at
            size += 1
        numbers[at] = slot.number
    return len(keys), size


@kernel
def _move(old: np.ndarray, new: np.ndarray) -> None:
    for slot in old:
        if slot.key != NO_KEY:
            moved = new[_place(new, slot.key)]
            moved.key, moved.number = slot.key, slot.number


@kernel
def _find(slots: np.ndarray, keys: np.ndarray, numbers: np.ndarray) -> None:
    for at in range(len(keys)):
        prefetch(slots, _home(slots, keys[min(at + LOOK_AHEAD, len(keys) - 1)]))
        key = keys[at]
        place = _home(slots, key)
        while slots[place].was_passed and slots[place].key != key:
            place = _next(slots, place)
        # `MISSING` has every bit set. A branch here would be mispredicted.
        numbers[at] = slots[place].number | MISSING * ((slots[place].key != key) | (key == NO_KEY))
