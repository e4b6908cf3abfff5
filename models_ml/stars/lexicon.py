"""What the star model believes before it has seen a review."""

import functools

import numpy as np
import pyarrow as pa

from models_ml.compiled import as_strings
from models_ml.stars.features import NEGATED, STEMMED_SCALE
from models_ml.text.languages import CODES, USUAL
from models_ml.text.stems import stem
from models_ml.text.word_lists import read_lines

WEIGHT_PER_POINT = 0.35
# "Not good" is fairly bad, but "not bad" is hardly good.
NEGATED_PRAISE, NEGATED_BLAME = -0.6, -0.3
HAS_LEXICON = np.array([(code or "en") in USUAL for code in CODES])


def listed_points(code: str = "en") -> dict[str, int]:
    """The opinions of one of the `USUAL` languages, as its list spells them."""
    lines = read_lines("opinions" if code == "en" else f"opinions_{code}")
    return {
        term.replace("_", " "): int(points)
        for points, terms in (line.split(":") for line in lines)
        for term in terms.split()
    }


@functools.cache
def prior_weights() -> dict[str, float]:
    """By term: English words, and the stems of the other languages."""
    listed = {term: points * WEIGHT_PER_POINT for term, points in listed_points().items()}
    for code in USUAL[1:]:
        listed |= _stem_weights(code)
    negated = {
        NEGATED + word: weight * (NEGATED_PRAISE if weight > 0 else NEGATED_BLAME)
        for word, weight in listed.items()
        if " " not in word and not word.startswith(NEGATED)
    }
    return negated | listed


def _stem_weights(code: str) -> dict[str, float]:
    """A stemmed text's values are scaled down, so its lexicon is scaled up.

    A word of no points that shares another's stem gets the opposite weight, as a whole word.
    """
    listed = listed_points(code)
    words = " ".join(listed).split()
    stems = dict(zip(words, stem(as_strings(words), pa.scalar(code)).to_pylist(), strict=True))
    weights: dict[str, float] = {}
    for term, points in listed.items():
        stemmed = " ".join(stems[word] for word in term.split())
        if points == 0 and stemmed in weights:
            weights[term] = -weights[stemmed]
        else:
            weights[stemmed] = points * WEIGHT_PER_POINT / STEMMED_SCALE
    return weights
