"""A prediction for one text, with its reasons."""

import string
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa

from models_ml.compiled import kernel
from models_ml.text.batch import LINE_BREAK
from models_ml.text.folds import STARS, expected_stars
from models_ml.text.ngrams import Terms
from models_ml.text.spellings import one_of
from models_ml.text.stems import without_language

MOST_DRIVERS = 6
is_punctuation = one_of(string.punctuation + LINE_BREAK)


@dataclass(frozen=True)
class Prediction:
    """`probabilities` are for one to five stars, and `basis` says what they rest on.

    `words` are the words and phrases that weighed most, strongest first, each with its pull:
    positive towards more stars, negative towards fewer.
    """

    text: str
    predicted_stars: int
    text_stars: float
    probabilities: list[float]
    basis: str
    words: dict[str, float]

    @classmethod
    def for_each(
        cls,
        texts: list[str],
        probabilities: np.ndarray,
        bases: Iterable[str],
        words: Iterable[dict[str, float]],
    ) -> list[Self]:
        likeliest, expected = STARS[probabilities.argmax(axis=1)], expected_stars(probabilities)
        numbers = likeliest.tolist(), expected.tolist(), probabilities.tolist()
        return list(map(cls, texts, *numbers, bases, words))


class Drivers:
    """Picks the terms that pull hardest, leaving out those that hold punctuation."""

    def __init__(self, terms: Terms, spell: Callable[[pa.Array], pa.Array] = lambda x: x) -> None:
        self._terms, self._spell = terms.spellings, spell
        self._is_shown = (
            terms.tokens.total(lambda words: is_punctuation(without_language(spell(words)))) == 0
        )

    def strongest(
        self, offsets: np.ndarray, terms: np.ndarray, pulls: np.ndarray, most: int = MOST_DRIVERS
    ) -> list[dict[str, float]]:
        """Text i has the distinct `terms`, and their `pulls`, at `offsets[i]:offsets[i + 1]`."""
        pulls = pulls.astype(float).round(3)
        best = np.full((len(offsets) - 1, most), -1)
        _strongest(offsets, np.abs(pulls) * self._is_shown[terms], best)
        cells, ends = best[best >= 0], (best >= 0).sum(axis=1).cumsum().tolist()
        spellings = self._spell(self._terms.take(terms[cells])).to_pylist()
        pairs = list(zip(spellings, pulls[cells].tolist(), strict=True))
        return [dict(pairs[start:end]) for start, end in zip([0, *ends], ends, strict=False)]


@kernel
def _strongest(offsets: np.ndarray, strengths: np.ndarray, best: np.ndarray) -> None:
    """For each text, the cells of the highest strengths above zero. Ties go to the earlier."""
    for text in range(len(best)):
        for place in range(best.shape[1]):
            highest = 0.0
            for cell in range(offsets[text], offsets[text + 1]):
                if strengths[cell] > highest:
                    highest, best[text, place] = strengths[cell], cell
            if highest > 0:
                strengths[best[text, place]] = 0
