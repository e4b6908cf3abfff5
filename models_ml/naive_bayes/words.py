"""The paper's words: English letters only, in lower case, without stop words, stemmed."""

import functools
from collections.abc import Callable, Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import from_bytes, to_bytes
from models_ml.naive_bayes.porter import porter_stems
from models_ml.text.batch import TextBatch
from models_ml.text.spellings import one_of
from models_ml.text.tokens import Rewriting, Tokens, as_tokens
from models_ml.text.word_lists import NEUTRAL_WORDS, STOP_WORDS

Stemmer = Callable[[pa.LargeStringArray], pa.LargeStringArray]

ALL_STOP_WORDS = STOP_WORDS | NEUTRAL_WORDS


def paper_words(
    batch: TextBatch,
    stop_words: Iterable[str] = ALL_STOP_WORDS,
    stem: Stemmer | None = porter_stems,
) -> Tokens:
    return batch.chunks.rewrite(_rewriting(frozenset(stop_words), stem))


@functools.cache
def _rewriting(stop_words: frozenset[str], stem: Stemmer | None) -> Rewriting:
    is_stop_word = one_of(stop_words)

    def spell(words: pa.LargeStringArray) -> pa.LargeStringArray:
        return pc.if_else(is_stop_word(words), None, stem(words) if stem else words)

    return lambda chunks: as_tokens(_letters_only(chunks)).respell(spell)


def _letters_only(chunks: pa.LargeStringArray) -> pa.LargeStringArray:
    data, bounds = to_bytes(pc.ascii_lower(chunks))
    is_letter = (data >= ord("a")) & (data <= ord("z"))
    removed = np.flatnonzero(~is_letter)
    return from_bytes(data[is_letter], bounds - np.searchsorted(removed, bounds))
