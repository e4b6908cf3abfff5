"""The star model's predictions for unrated texts, with the terms that drove them."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.prediction import MOST_DRIVERS, Drivers, Prediction
from models_ml.stars.features import NEGATED, Features
from models_ml.stars.scoring import StarModel
from models_ml.stars.table import LEXICON, LEXICON_SCORE, MODEL
from models_ml.text.batch import TextStream
from models_ml.text.folds import WHOLE

# A word and its stem are shown as one, so more terms are looked at than are shown.
MOST_STEMMED_TERMS = 4 * MOST_DRIVERS


class StarExplainer:
    def __init__(self, table: pa.Table) -> None:
        self._model, self._texts = StarModel(table), TextStream()
        self._drivers = Drivers(self._model.terms, _readable)

    def __call__(self, texts: list[str]) -> list[Prediction]:
        reading = self._model.read(self._texts.batch(texts), np.full(len(texts), WHOLE))
        offsets, terms, values = reading.rows
        bases = reading.bases.repeat(np.diff(offsets))
        weights = self._model.pulls[WHOLE][terms], self._model.weights[WHOLE, terms, LEXICON_SCORE]
        pulls = values * np.select([bases == MODEL, bases == LEXICON], weights)
        if len(reading.features.stems.places):
            strongest = self._drivers.strongest(offsets, terms, pulls, MOST_STEMMED_TERMS)
            words = list(map(_as_written, strongest, _words_by_stem(reading.features)))
        else:
            words = self._drivers.strongest(offsets, terms, pulls)
        return Prediction.for_each(texts, reading.probabilities, reading.bases.tolist(), words)


def _words_by_stem(features: Features) -> Iterator[dict[str, str]]:
    for stems, words in zip(
        features.stems.tokens.to_lists(), features.words.to_lists(), strict=True
    ):
        pairs = zip(stems, words, strict=False)
        yield {stem.lstrip(NEGATED): word.lstrip(NEGATED) for stem, word in pairs}


def _as_written(pulls: dict[str, float], words_by_stem: dict[str, str]) -> dict[str, float]:
    """Give each stem's pull to its word in the text, and keep the strongest."""
    merged: dict[str, float] = defaultdict(float)
    for term, pull in pulls.items():
        merged[" ".join(words_by_stem.get(token, token) for token in term.split(" "))] += pull
    strongest = sorted(merged.items(), key=lambda pair: -abs(pair[1]))[:MOST_DRIVERS]
    return {term: round(pull, 3) for term, pull in strongest if round(pull, 3)}


def _readable(terms: pa.Array) -> pa.Array:
    """Spell `not ~good` as "not good", and `~good` as "(not) good"."""
    terms = pc.replace_substring_regex(terms, f"^{NEGATED}(\\pL|\\pN)", "(not) \\1")
    return pc.replace_substring_regex(terms, f"{NEGATED}([^ ])", "\\1")
