"""The star model's predictions for unrated texts, with the terms that drove them."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.prediction import Drivers, Prediction
from models_ml.stars.features import NEGATED
from models_ml.stars.scoring import StarModel
from models_ml.stars.table import BASE_RATE
from models_ml.text.batch import TextStream
from models_ml.text.folds import WHOLE


class StarExplainer:
    def __init__(self, table: pa.Table) -> None:
        self._model, self._texts = StarModel(table), TextStream()
        self._drivers = Drivers(self._model.terms, _readable)

    def __call__(self, texts: list[str]) -> list[Prediction]:
        reading = self._model.read(self._texts.batch(texts), np.full(len(texts), WHOLE))
        offsets, terms, values = reading.rows
        has_reasons = (reading.bases != BASE_RATE).repeat(np.diff(offsets))
        pulls = self._model.pulls[WHOLE][terms] * values * has_reasons
        words = self._drivers.strongest(offsets, terms, pulls)
        return Prediction.for_each(texts, reading.probabilities, reading.bases.tolist(), words)


def _readable(terms: pa.Array) -> pa.Array:
    """Spell `not ~good` as "not good", and `~good` as "(not) good"."""
    terms = pc.replace_substring_regex(terms, f"^{NEGATED}(\\pL|\\pN)", "(not) \\1")
    return pc.replace_substring_regex(terms, f"{NEGATED}([^ ])", "\\1")
