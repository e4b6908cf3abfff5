"""Find listed phrases in texts: left to right, the longest first, as each text's scope has them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from models_ml.compiled import INDEX, as_strings, kernel, scratch
from models_ml.text.batch import TextBatch
from models_ml.text.keys import KeyIndex, string_keys
from models_ml.text.languages import ENGLISH, USUAL
from models_ml.text.tokens import Tokens

Phrase = tuple[str, ...]
# Lists are kept for the languages from `ENGLISH` on. Any other takes the last place.
LANGUAGE_PLACES = ENGLISH + len(USUAL) + 1
# The tokens `first` to `last` of a text spell a phrase that has a `meaning` there.
MATCH = np.dtype([("text", np.int32), ("first", INDEX), ("last", INDEX), ("meaning", np.int32)])
NOT_LISTED = 0


def language_places(languages: np.ndarray) -> np.ndarray:
    return np.minimum(languages, LANGUAGE_PLACES - 1).astype(np.int64)


def places_of(code: str | None) -> slice:
    """The places that read a language's lists. English serves untold texts, and None serves all."""
    if code is None:
        return slice(None)
    place = ENGLISH + USUAL.index(code)
    return slice(0 if place == ENGLISH else place, place + 1)


def as_phrases(written: list[str]) -> list[Phrase]:
    """Cut as a review is."""
    return [tuple(words) for words in TextBatch(written).words.to_lists()]


class Trie(NamedTuple):
    """Entry e of a vocabulary leads to the state `firsts[e]`, or from s to `moves[s, columns[e]]`.

    State 0 is the dead end. States that lead on come first, and the others share the last row.
    """

    firsts: np.ndarray
    columns: np.ndarray
    moves: np.ndarray
    is_phrase: np.ndarray


class Phrases:
    """A set of phrases, each with a state. What a state means is up to the caller of `find`."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        whole = set(phrases) - {()}
        inner = {phrase[:end] for phrase in whole for end in range(1, len(phrase))}
        prefixes = [(), *sorted(inner), *sorted(whole - inner)]
        self.states = {prefix: state for state, prefix in enumerate(prefixes)}
        later_words = sorted({word for phrase in whole for word in phrase[1:]})
        columns = {word: column for column, word in enumerate(later_words, start=1)}
        words = sorted({phrase[0] for phrase in whole} | set(later_words))

        self._index = KeyIndex(len(words))
        self._index.add(string_keys(as_strings(words)))
        # The last place is for any other word.
        self._firsts = np.array([self.states.get((word,), 0) for word in words] + [0], INDEX)
        self._columns = np.array([columns.get(word, 0) for word in words] + [0], INDEX)
        self._is_phrase = np.array([prefix in whole for prefix in prefixes])
        self._moves = np.zeros((len(inner) + 2, len(columns) + 1), INDEX)
        for prefix, state in self.states.items():
            if len(prefix) > 1:
                self._moves[self.states[prefix[:-1]], columns[prefix[-1]]] = state

    def __len__(self) -> int:
        return len(self.states)

    def find(self, words: Tokens, scopes: np.ndarray, meanings: np.ndarray) -> np.ndarray:
        """The matches in order. In text t, state s means `meanings[scopes[t], s]`."""
        each = words.vocabulary.each
        trie = Trie(each(self._first_of), each(self._column_of), self._moves, self._is_phrase)
        starts = scratch(len(words.ids) + 1, INDEX)
        starts = starts[: _find_starts(words.ids, trie, starts)]
        matches = scratch(len(starts) + 1, MATCH)
        return matches[: _match(starts, words.offsets, words.ids, trie, scopes, meanings, matches)]

    def _first_of(self, words: pa.LargeStringArray) -> np.ndarray:
        return self._firsts[self._index.find(string_keys(words))]

    def _column_of(self, words: pa.LargeStringArray) -> np.ndarray:
        return self._columns[self._index.find(string_keys(words))]


@kernel
def _find_starts(ids: np.ndarray, trie: Trie, starts: np.ndarray) -> int:
    """The tokens that are a phrase, or begin one with the next. Counting spares a branch."""
    firsts, columns, moves, is_phrase = trie
    count, last_row, last_token = np.uint64(0), INDEX(len(moves) - 1), len(ids) - 1
    for token in range(len(ids)):
        state, following = firsts[ids[token]], ids[np.uint64(min(token + 1, last_token))]
        leads_on = moves[min(state, last_row), columns[following]] > 0
        starts[count] = token
        count += np.uint64(is_phrase[state] | leads_on)
    return int(count)


@kernel
def _match(
    starts: np.ndarray,
    offsets: np.ndarray,
    ids: np.ndarray,
    trie: Trie,
    scopes: np.ndarray,
    meanings: np.ndarray,
    matches: np.ndarray,
) -> int:
    """The longest phrase at each start that is not within the phrase before."""
    firsts, columns, moves, _ = trie
    count, text, taken, last_row = 0, 0, np.int64(-1), INDEX(len(moves) - 1)
    for start in starts:
        while offsets[text + 1] <= start:
            text += 1
        if start <= taken:
            continue
        own, state = meanings[scopes[text]], firsts[ids[start]]
        meaning, last = own[state], np.int64(start)
        for token in range(start + 1, offsets[text + 1]):
            state = moves[min(state, last_row), columns[ids[token]]]
            if state == 0:
                break
            if own[state] != NOT_LISTED:
                meaning, last = own[state], np.int64(token)
        match = matches[count]
        match.text, match.first, match.last, match.meaning = text, start, last, meaning
        count, taken = count + (meaning != NOT_LISTED), last
    return count
