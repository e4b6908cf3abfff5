"""Terms of one or more tokens: choosing the frequent ones, and finding them in texts."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, as_strings, kernel, scratch
from models_ml.text.keys import MISSING, NO_KEY, KeyIndex, join_keys, string_keys
from models_ml.text.tokenizer import split_chunks
from models_ml.text.tokens import Tokens


class Terms:
    """Distinct terms, each spelled as its tokens with spaces between, numbered in order."""

    def __init__(self, spellings: pa.Array | pa.ChunkedArray) -> None:
        self.spellings = as_strings(spellings)
        self.tokens = split_chunks(self.spellings)
        lengths = np.diff(self.tokens.offsets).astype(int)
        self.longest = int(lengths.max(initial=1))
        keys = np.array(ngram_keys(self.tokens, self.longest))
        self._index = KeyIndex(len(lengths))
        self._index.add(keys[lengths - 1, self.tokens.offsets[1:] - 1])

    def __len__(self) -> int:
        return len(self.spellings)

    def find(self, tokens: Tokens) -> tuple[np.ndarray, ...]:
        """At [n - 1][t], the number of the n-token term that ends on token t, or `MISSING`."""
        phrases = ngram_keys(tokens, self.longest)[1:]
        return tokens.look_up(self._find_words), *map(self._index.find, phrases)

    def occurrences(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """Offsets and term numbers, repeats kept: text i has `terms[offsets[i]:offsets[i + 1]]`."""
        offsets, terms = tokens.offsets.copy(), scratch(len(tokens.ids) * self.longest, INDEX)
        _gather_found(self.find(tokens), offsets, terms)
        return offsets, terms[: offsets[-1]]

    def _find_words(self, words: pa.LargeStringArray) -> np.ndarray:
        return self._index.find(string_keys(words))


def ngram_keys(tokens: Tokens, longest: int) -> list[np.ndarray]:
    """At [n - 1][t], a stable key for the n tokens up to token t; `NO_KEY` if there are fewer."""
    keys = [tokens.look_up(string_keys)]
    for extra in range(1, longest):
        keys.append(scratch(len(tokens.ids), np.uint64))
        _lengthen(tokens.offsets, keys[0], keys[-2], extra, keys[-1])
    return keys


def frequent_terms(
    batches: Sequence[Tokens], longest: int, limit: int, min_count: int = 1
) -> Terms:
    """The `limit` most frequent terms, in alphabetical order. Ties go to the lower key."""
    index = KeyIndex()
    counts = np.zeros(0, np.int32)
    keys, positions = [], []
    for tokens in batches:
        batch_keys = np.concatenate(ngram_keys(tokens, longest))
        numbers, firsts = index.add(batch_keys)
        keys.append(batch_keys[firsts])
        positions.append(firsts)
        counts = np.pad(counts, (0, len(firsts)))
        _tally(numbers, counts)

    is_chosen = _most_frequent(counts, np.concatenate(keys), limit, min_count)
    by_batch = np.split(is_chosen, np.cumsum([len(firsts) for firsts in positions]))
    spellings = [
        _spell(tokens, firsts[chosen], longest)
        for tokens, firsts, chosen in zip(batches, positions, by_batch, strict=False)
    ]
    return Terms(pa.concat_arrays(spellings).sort())


def _most_frequent(counts: np.ndarray, keys: np.ndarray, limit: int, min_count: int) -> np.ndarray:
    if np.count_nonzero(counts >= min_count) <= limit:
        return counts >= min_count
    lowest = np.partition(counts, -limit)[-limit]
    is_chosen = counts > lowest
    tied = np.flatnonzero(counts == lowest)
    is_chosen[tied[np.argsort(keys[tied])[: limit - np.count_nonzero(is_chosen)]]] = True
    return is_chosen


def _spell(tokens: Tokens, positions: np.ndarray, longest: int) -> pa.LargeStringArray:
    """The terms at `positions` in the flattened result of `ngram_keys`."""
    extra, last = np.divmod(positions, len(tokens.ids))
    words = [
        tokens.vocabulary.strings.take(
            pa.array(tokens.ids.take(last - back, mode="clip"), mask=extra < back)
        )
        for back in reversed(range(longest))
    ]
    space = pa.scalar(" ", pa.large_string())
    return pc.binary_join_element_wise(*words, space, null_handling="skip")


@kernel
def _lengthen(
    offsets: np.ndarray, words: np.ndarray, shorter: np.ndarray, extra: int, keys: np.ndarray
) -> None:
    for token in range(len(words) - 1):
        keys[token + 1] = join_keys(shorter[token], words[token + 1])
    for text in range(len(offsets) - 1):
        for token in range(offsets[text], min(offsets[text] + extra, offsets[text + 1])):
            keys[token] = NO_KEY


@kernel
def _tally(numbers: np.ndarray, counts: np.ndarray) -> None:
    for number in numbers:
        if number != MISSING:
            counts[number] += 1


@kernel
def _gather_found(found: tuple[np.ndarray, ...], offsets: np.ndarray, terms: np.ndarray) -> None:
    """List the terms that are not missing, and turn `offsets` from tokens' into theirs."""
    count, start = np.uint64(0), offsets[0]
    for text in range(1, len(offsets)):
        for token in range(start, offsets[text]):
            for by_token in found:
                terms[count] = by_token[token]
                count += np.uint64(by_token[token] != MISSING)
        start, offsets[text] = offsets[text], count
