"""Naive Bayes predictions for unrated texts, with the terms that drove them."""

import itertools

import numpy as np
import pyarrow as pa
from scipy.special import softmax

from models_ml.naive_bayes.fitting import as_counts
from models_ml.naive_bayes.scoring import NaiveBayes
from models_ml.prediction import Drivers, Prediction
from models_ml.text.batch import TextStream
from models_ml.text.folds import STARS, WHOLE


class NaiveBayesExplainer:
    def __init__(self, table: pa.Table, segment: str | None) -> None:
        self._model, self._texts = NaiveBayes(table), TextStream()
        self._drivers = Drivers(self._model.terms)
        whole = np.array([WHOLE])
        [self._number] = self._model.choose_models(pa.array([segment], pa.string()), whole, whole)
        self._pulls = _slopes(self._model.weights[self._model.rows[self._number]])

    def __call__(self, texts: list[str]) -> list[Prediction]:
        found = self._model.find_terms(self._texts.batch(texts))
        likelihoods = self._model.log_likelihoods(*found, np.full(len(texts), self._number))
        counts = as_counts(*found, len(self._model.terms))
        pulls = self._pulls[counts.indices] * counts.data
        words = self._drivers.strongest(counts.indptr, counts.indices, pulls)
        bases = itertools.repeat("global_nb" if self._number == WHOLE else "segment_nb")
        return Prediction.for_each(texts, softmax(likelihoods, axis=1), bases, words)


def _slopes(weights: np.ndarray) -> np.ndarray:
    """How much each term's log probability rises per star, over the stars that the model has."""
    has_stars = np.isfinite(weights).all(axis=0)
    centred = STARS[has_stars] - STARS[has_stars].mean()
    return weights[:, has_stars] @ centred / (centred @ centred or 1)
