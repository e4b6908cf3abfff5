"""Read texts as release 0.1.0 did, so that the star models which it stored predict the same.

It read every text as English, by `TextBatch.plain_words`, and had no score for the middle.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import to_numpy
from models_ml.stars.features import Features, mark_negation
from models_ml.text.batch import TextBatch
from models_ml.text.grammar import CONTRAST, NEGATOR
from models_ml.text.languages import ENGLISH
from models_ml.text.spellings import one_of
from models_ml.text.stems import find_stems

_negates = one_of(
    [
        *["no", "not", "never", "nothing", "none", "nor", "neither", "without", "hardly", "barely"],
        *["cannot", "cant", "wont", "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "werent"],
        *["couldnt", "wouldnt"],
    ]
)
_ends_clause = one_of(["and", "but", "because", "though", "although", "however", "except"])


def is_of_first_release(table: pa.Table) -> bool:
    return "biases" not in table.column_names


def first_features(batch: TextBatch) -> Features:
    words = batch.plain_words
    marked = mark_negation(words, words.look_up(_word_classes))
    return Features(marked, find_stems(marked, np.full(len(words), ENGLISH, np.uint8)))


def _word_classes(words: pa.LargeStringArray) -> np.ndarray:
    negates = _negates(words) | to_numpy(pc.ends_with(words, "n't"), False)
    return (NEGATOR * negates + CONTRAST * _ends_clause(words)).astype(np.uint8)
