"""Texts as flat arrays of token ids, and the rewriting of each token into others."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, Growing, kernel, scratch, to_numpy
from models_ml.simd import load, prefetch_ahead, store
from models_ml.text.keys import string_keys
from models_ml.text.spellings import Rule, Spellings

# Few chunks have more words and marks than this.
USUAL_PARTS = 4


@dataclass(frozen=True)
class Tokens:
    """Text i has tokens `offsets[i]` to `offsets[i + 1]`; token t is `vocabulary`'s `ids[t]`.

    `starts[t]` is the byte at which token t begins, counted from the start of its text. All
    three are of the type `INDEX`.
    """

    offsets: np.ndarray
    ids: np.ndarray
    starts: np.ndarray
    vocabulary: Spellings

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def keys(self) -> np.ndarray:
        """A stable key for each entry of the vocabulary."""
        return self.vocabulary.each(string_keys)

    def look_up(self, rule: Rule) -> np.ndarray:
        """A rule's value for each token."""
        values = self.vocabulary.each(rule)
        found = scratch(len(self.ids), values.dtype)
        _look_up(self.ids, values, found)
        return found

    def total(self, rule: Rule) -> np.ndarray:
        """The sum over each text's tokens of a rule's whole numbers."""
        totals = np.empty(len(self), np.int64)
        _total(self.offsets, self.ids, self.vocabulary.each(rule), totals)
        return totals

    def parts(self, rewriting: "Rewriting") -> "Tokens":
        """What `rewriting` makes of each entry of the vocabulary. It sees each only once."""
        notes = self.vocabulary.notes
        if rewriting not in notes:
            notes[rewriting] = _Parts()
        return notes[rewriting].update(self.vocabulary, rewriting)

    def rewrite(self, rewriting: "Rewriting") -> "Tokens":
        """Replace each token by its parts."""
        return self._expand(self.parts(rewriting))

    def respell(self, spell: Callable[[pa.LargeStringArray], pa.LargeStringArray]) -> "Tokens":
        """Give each entry a new spelling, or drop it, as `as_tokens` does. Nothing is kept."""
        return self._expand(as_tokens(spell(self.vocabulary.strings)))

    def to_lists(self) -> list[list[str]]:
        spellings = self.vocabulary.strings.take(self.ids)
        return pa.LargeListArray.from_arrays(self.offsets, spellings).to_pylist()

    def _expand(self, parts: "Tokens") -> "Tokens":
        firsts, places = scratch(len(self.ids), INDEX), scratch(len(self.ids) + 1, INDEX)
        _place_parts(self.ids, parts.offsets, firsts, places)
        count = int(places[-1])
        ids, starts = scratch(count + USUAL_PARTS, INDEX), scratch(count + USUAL_PARTS, INDEX)
        _copy_parts(firsts, places, self.starts, parts.ids, parts.starts, ids, starts)
        return Tokens(places[self.offsets], ids[:count], starts[:count], parts.vocabulary)


# A function from strings to the tokens that stand for each.
Rewriting = Callable[[pa.LargeStringArray], Tokens]


def as_tokens(spellings: pa.LargeStringArray) -> Tokens:
    """Each string as a text of one token, or of none where it is empty or null."""
    kept = to_numpy(pc.binary_length(spellings), 0) > 0
    vocabulary = Spellings(len(spellings))
    ids = vocabulary.add(spellings.filter(kept))
    return Tokens(np.append(0, kept.cumsum()).astype(INDEX), ids, np.zeros_like(ids), vocabulary)


class _Parts:
    """What a rewriting has made of a vocabulary so far."""

    def __init__(self) -> None:
        self.offsets = Growing(np.zeros(1, INDEX))
        self.ids, self.starts = Growing(np.zeros(0, INDEX)), Growing(np.zeros(0, INDEX))
        self.vocabulary = Spellings()

    def update(self, wholes: Spellings, rewriting: Rewriting) -> Tokens:
        if unseen := wholes.strings[len(self.offsets) - 1 :]:
            parts = rewriting(unseen)
            self.offsets.extend(len(self.ids) + parts.offsets[1:])
            self.ids.extend(self.vocabulary.add(parts.vocabulary.strings)[parts.ids])
            self.starts.extend(parts.starts)
        return Tokens(self.offsets.values, self.ids.values, self.starts.values, self.vocabulary)


@kernel
def _total(offsets: np.ndarray, ids: np.ndarray, values: np.ndarray, totals: np.ndarray) -> None:
    for text in range(len(totals)):
        total = 0
        for token in range(offsets[text], offsets[text + 1]):
            total += values[ids[token]]
        totals[text] = total


@kernel
def _look_up(ids: np.ndarray, values: np.ndarray, found: np.ndarray) -> None:
    for token in range(len(ids)):
        found[token] = values[ids[token]]


@kernel
def _place_parts(
    ids: np.ndarray, offsets: np.ndarray, firsts: np.ndarray, places: np.ndarray
) -> None:
    """Where each token's parts come from, and where they go."""
    places[0] = count = np.uint64(0)
    for token in range(len(ids)):
        prefetch_ahead(offsets, ids, token)
        first, end = offsets[ids[token]], offsets[ids[token] + 1]
        count += end - first
        firsts[token], places[token + 1] = first, count


@kernel
def _copy_parts(
    firsts: np.ndarray,
    places: np.ndarray,
    starts: np.ndarray,
    part_ids: np.ndarray,
    part_starts: np.ndarray,
    new_ids: np.ndarray,
    new_starts: np.ndarray,
) -> None:
    """`USUAL_PARTS` are copied at once, and the next token's overwrite those that were too many."""
    for token in range(len(firsts)):
        prefetch_ahead(part_ids, firsts, token)
        prefetch_ahead(part_starts, firsts, token)
        first, place, end = firsts[token], places[token], places[token + 1]
        if end - place <= USUAL_PARTS and first + USUAL_PARTS <= len(part_ids):
            store(new_ids, place, load(part_ids, first, USUAL_PARTS))
            store(new_starts, place, load(part_starts, first, USUAL_PARTS) + starts[token])
        else:
            for nth in range(end - place):
                new_ids[place + nth] = part_ids[first + nth]
                new_starts[place + nth] = part_starts[first + nth] + starts[token]
