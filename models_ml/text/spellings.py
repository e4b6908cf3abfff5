"""The distinct tokens met so far, and what each rule says of them.

A rule is a function from strings to an array with a value for each. It is applied once to each
distinct token, and its answers reach every occurrence by indexing.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import (
    INDEX,
    Growing,
    as_strings,
    from_bytes,
    kernel,
    padded,
    scratch,
    to_numpy,
)
from models_ml.simd import WINDOW, eight_bytes
from models_ml.text.keys import GOLDEN, HALF, SEED, KeyIndex

Rule = Callable[[pa.LargeStringArray], np.ndarray]

# Item n keeps the first n of 16 bytes.
FIRST_BYTES = (0xFF * np.tri(WINDOW + 1, WINDOW, -1, np.uint8)).view(np.uint64)


class Spellings:
    """Distinct strings, numbered in order of arrival. Only one thread may use it at a time."""

    def __init__(self, expected: int = 0) -> None:
        self.notes: dict[Hashable, Any] = {}
        self._index = KeyIndex(expected)
        self._data = Growing(np.zeros(0, np.uint8))
        self._bounds = Growing(np.zeros(1, np.int64))

    def __len__(self) -> int:
        return self._index.size

    @property
    def strings(self) -> pa.LargeStringArray:
        return from_bytes(self._data.values, self._bounds.values)

    def add(self, strings: pa.LargeStringArray) -> np.ndarray:
        """Each string's number."""
        data, bounds = padded(strings)
        return self.add_spans(data, bounds[:-1], bounds[1:])

    def add_spans(self, data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """The number of each `data[start:end]`, where `data` is from `padded`."""
        keys = scratch(len(starts), np.uint64)
        _hash_spans(data, starts, ends, FIRST_BYTES, keys)
        numbers, firsts = self._index.add(keys)
        starts, ends = starts[firsts], ends[firsts]
        new = np.empty((ends - starts).sum(), np.uint8)
        _copy_spans(data, starts, ends, new)
        self._bounds.extend(len(self._data) + (ends - starts).cumsum())
        self._data.extend(new)
        return numbers.view(INDEX)

    def each(self, rule: Rule) -> np.ndarray:
        """The rule's value for every string. The answers are kept, so pass the same function."""
        if rule not in self.notes:
            self.notes[rule] = Growing(rule(self.strings))
        known = self.notes[rule]
        if len(known) < len(self):
            known.extend(rule(self.strings[len(known) :]))
        return known.values


def one_of(words: Iterable[str]) -> Rule:
    """The rule that tells whether a string is one of `words`."""
    listed = as_strings(list(words))
    return lambda strings: to_numpy(pc.is_in(strings, listed), False)


@kernel
def _copy_spans(data: np.ndarray, starts: np.ndarray, ends: np.ndarray, copy: np.ndarray) -> None:
    size = 0
    for span in range(len(starts)):
        for at in range(starts[span], ends[span]):
            copy[size] = data[at]
            size += 1


@kernel
def _hash_spans(
    data: np.ndarray, starts: np.ndarray, ends: np.ndarray, masks: np.ndarray, keys: np.ndarray
) -> None:
    """Several times as quick as `string_keys`, but not the same on every processor."""
    for span in range(len(keys)):
        at, end = starts[span], ends[span]
        key = SEED * np.uint64(1 + end - at)
        while at < end:
            length = np.uint64(min(end - at, WINDOW))
            for half in range(2):
                key = (key ^ (eight_bytes(data, at + 8 * half) & masks[length, half])) * GOLDEN
                key ^= key >> HALF
            at += WINDOW
        keys[span] = key
