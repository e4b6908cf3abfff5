"""Find the terms that bring up aspects: left to right, the longest first."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import as_strings, kernel, to_numpy
from models_ml.text.batch import TextBatch
from models_ml.text.keys import MISSING
from models_ml.text.tokens import Tokens

IDIOM = "none"
ENDINGS = ("es", "s", "")


class AspectTerms:
    """The rows of int_aspect_terms as a trie, in which word w leads from state s to `moves[s, w]`.

    State 0 is both the start and the dead end. Word 0 is any word that is in no term.
    """

    def __init__(self, terms: pa.Table) -> None:
        terms = terms.sort_by([(name, "ascending") for name in ("is_added", "aspect", "term")])
        aspects = terms["aspect"].to_pylist()
        spellings = TextBatch(terms["term"]).words.to_lists()
        names = [IDIOM, *sorted(set(aspects) - {IDIOM})]
        # Later entries win: a term as written over a plural, and an added term over a built-in one.
        phrases = {
            (*words[:-1], words[-1] + ending): names.index(aspect)
            for ending in ENDINGS
            for aspect, words in zip(aspects, spellings, strict=True)
            if words
        }
        prefixes = sorted({phrase[:end] for phrase in phrases for end in range(len(phrase) + 1)})
        states = {prefix: state for state, prefix in enumerate(prefixes)}
        words = sorted({word for phrase in phrases for word in phrase})
        columns = {word: column for column, word in enumerate(words, start=1)}

        self.names = as_strings(names)
        self._words = as_strings(words)
        self._aspects = np.array([phrases.get(prefix, MISSING) for prefix in prefixes])
        self._moves = np.zeros((len(states), len(words) + 1), np.int32)
        for prefix in prefixes[1:]:
            self._moves[states[prefix[:-1]], columns[prefix[-1]]] = states[prefix]

    def find(self, words: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """The first token of each match, in order, and its aspect's number in `names`."""
        columns = words.vocabulary.each(self._columns)
        starts = np.flatnonzero(words.look_up(self._opens))
        aspects = np.full(len(starts), MISSING, np.int32)
        _match(starts, words.offsets, words.ids, columns, self._moves, self._aspects, aspects)
        # Aspect 0 is an idiom.
        kept = np.flatnonzero(aspects > 0)
        return starts[kept], aspects[kept]

    def _columns(self, words: pa.LargeStringArray) -> np.ndarray:
        return to_numpy(pc.index_in(words, self._words), -1) + 1

    def _opens(self, words: pa.LargeStringArray) -> np.ndarray:
        return self._moves[0, self._columns(words)] > 0


@kernel
def _match(
    starts: np.ndarray,
    offsets: np.ndarray,
    ids: np.ndarray,
    columns: np.ndarray,
    moves: np.ndarray,
    aspects: np.ndarray,
    found: np.ndarray,
) -> None:
    """The aspect of the longest term at each start that is not within the term before."""
    text, last = 0, -1
    for at, start in enumerate(starts):
        while offsets[text + 1] <= start:
            text += 1
        if start <= last:
            continue
        state = 0
        for token in range(start, offsets[text + 1]):
            state = moves[state, columns[ids[token]]]
            if state == 0:
                break
            if aspects[state] != MISSING:
                found[at], last = aspects[state], token
