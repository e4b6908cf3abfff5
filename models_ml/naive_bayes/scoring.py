"""Score texts with the table that `fit_naive_bayes` makes."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, as_strings, kernel, to_numpy
from models_ml.naive_bayes.words import paper_words
from models_ml.simd import load, store
from models_ml.text.batch import TextBatch
from models_ml.text.folds import FOLDS, STARS, WHOLE
from models_ml.text.ngrams import Terms

STAR_COLUMNS = [f"stars_{star}" for star in STARS]
CLASSES = len(STARS)


class NaiveBayes:
    """Every segment's and fold's model. Segment number 0 is the global one."""

    def __init__(self, table: pa.Table) -> None:
        self.segments = as_strings(pc.unique(table["segment"]).drop_null())
        self.terms = Terms(pc.unique(table["term"]).drop_null())

        # A model that was not fitted, or a term that it lacks, points at an added row of zeros.
        weights = np.column_stack([to_numpy(table[name], -np.inf) for name in STAR_COLUMNS])
        self.weights = np.ascontiguousarray(np.vstack([weights, np.zeros(CLASSES)]))
        self._absent = len(table)
        models = self._number(table["segment"], table["fold"].to_numpy())
        terms = to_numpy(pc.index_in(table["term"], self.terms.spellings), len(self.terms))
        shape = ((len(self.segments) + 1) * (FOLDS + 1), len(self.terms) + 1)
        self.rows = np.full(shape, self._absent, INDEX)
        self.rows[models, terms] = np.arange(len(table))

    def find_terms(self, batch: TextBatch) -> tuple[np.ndarray, np.ndarray]:
        return self.terms.occurrences(paper_words(batch))

    def log_likelihoods(
        self, offsets: np.ndarray, terms: np.ndarray, models: np.ndarray
    ) -> np.ndarray:
        """The joint log likelihood of each text and each number of stars."""
        totals = self.weights[self.rows[models, -1]]
        _add_weights(offsets, terms, models, self.rows, self.weights, totals)
        return totals

    def is_fitted(self, models: np.ndarray) -> np.ndarray:
        return self.rows[models, -1] != self._absent

    def choose_models(
        self, segments: pa.Array, folds: np.ndarray, global_folds: np.ndarray
    ) -> np.ndarray:
        """For each text, its segment's model where there is one, and else the global model."""
        own = self._number(segments, folds)
        return np.where((own > WHOLE) & self.is_fitted(own), own, global_folds)

    def score(
        self, batch: TextBatch, segments: pa.Array, folds: np.ndarray, global_folds: np.ndarray
    ) -> dict[str, pa.Array]:
        """`nb_stars` by the segment's model where it has one, and `global_nb_stars`."""
        found = self.find_terms(batch)
        own = self.choose_models(segments, folds, global_folds)
        return {
            name: pa.array(
                STARS[self.log_likelihoods(*found, models).argmax(axis=1)],
                pa.int32(),
                mask=batch.is_null | ~self.is_fitted(models),
            )
            for name, models in [("nb_stars", own), ("global_nb_stars", global_folds)]
        }

    def _number(self, segments: pa.Array, folds: np.ndarray) -> np.ndarray:
        numbers = to_numpy(pc.index_in(as_strings(segments), self.segments), -1) + 1
        return numbers.astype(np.int64) * (FOLDS + 1) + folds


@kernel
def _add_weights(
    offsets: np.ndarray,
    terms: np.ndarray,
    models: np.ndarray,
    rows: np.ndarray,
    weights: np.ndarray,
    totals: np.ndarray,
) -> None:
    for text in range(len(models)):
        own_rows, total = rows[models[text]], load(totals, text, CLASSES)
        for at in range(offsets[text], offsets[text + 1]):
            total = total + load(weights, own_rows[terms[at]], CLASSES)
        store(totals, text, total)
