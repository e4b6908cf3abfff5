"""Score texts with the table that `fit_star_model` makes."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import as_strings, kernel, scratch
from models_ml.parallel import lazy
from models_ml.simd import load, prefetch_ahead, store
from models_ml.stars.features import Rows, mark_negation, to_rows
from models_ml.stars.language import Language
from models_ml.stars.table import BASE_RATE, LEXICON, SCORES, THRESHOLDS, stack
from models_ml.text.batch import TextBatch
from models_ml.text.folds import STARS, expected_stars
from models_ml.text.ngrams import Terms


def all_terms(*tables: pa.Table) -> Terms:
    return Terms(pc.unique(pa.concat_tables(tables)["term"]).drop_null())


class StarModel:
    """The whole sample's model and each fold's.

    Models that are given the same `terms`, from `all_terms`, can share the work of finding them.
    """

    def __init__(self, table: pa.Table, terms: Terms | None = None) -> None:
        models = table.filter(pc.field("term").is_null()).sort_by("fold")
        self.bases = np.array(models["basis"].to_pylist())
        self.calibrations = stack(models["calibration"], 1 + SCORES, len(STARS))
        self.base_rates = stack(models["base_rate"], len(STARS))

        own = table.filter(pc.field("term").is_valid())
        self.language = Language(as_strings(own["term"].filter(own["is_familiar"])))
        self.terms = terms or Terms(own["term"])
        self.weights = np.zeros((len(models), len(self.terms), SCORES), np.float32)
        places = pc.index_in(own["term"], terms.spellings).to_numpy() if terms else slice(None)
        self.weights[:, places] = stack(own["weights"], len(models), SCORES).swapaxes(0, 1)

    @lazy
    def pulls(self) -> np.ndarray:
        """By fold and term, the mean weight over the thresholds. The last column is for no term."""
        totals = sum(self.weights[..., threshold] for threshold in range(THRESHOLDS))
        return np.pad(totals / THRESHOLDS, [(0, 0), (0, 1)])

    def read(self, batch: TextBatch, folds: np.ndarray) -> "Reading":
        """Score each text with the model numbered in `folds`."""
        found = self.terms.find(mark_negation(batch.words))
        return self._score(
            batch, folds, found, to_rows(batch.words.offsets, found, len(self.terms))
        )

    def reread(self, reading: "Reading", folds: np.ndarray) -> "Reading":
        """Score the texts that a model with the same `terms` has read."""
        return self._score(reading.batch, folds, reading.found, reading.rows)

    def _score(
        self, batch: TextBatch, folds: np.ndarray, found: tuple[np.ndarray, ...], rows: Rows
    ) -> "Reading":
        scores = np.zeros((len(folds), SCORES), np.float32)
        _multiply(rows, folds, self.weights, scores)

        calibrations = self.calibrations[folds]
        logits = calibrations[:, 0] + np.einsum("rs,rsc->rc", scores, calibrations[:, 1:])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        has_evidence = np.where(
            self.bases[folds] == LEXICON,
            scores.any(axis=1),
            self.language.is_readable(batch.words),
        )
        probabilities = np.where(
            has_evidence[:, None], odds / odds.sum(axis=1, keepdims=True), self.base_rates[folds]
        )
        bases = np.where(has_evidence, self.bases[folds], BASE_RATE)
        return Reading(self, batch, folds, found, rows, probabilities, bases)


@dataclass(frozen=True)
class Reading:
    """What a star model made of a batch."""

    model: StarModel
    batch: TextBatch
    folds: np.ndarray
    found: tuple[np.ndarray, ...]
    rows: Rows
    probabilities: np.ndarray
    bases: np.ndarray

    @property
    def expected_stars(self) -> np.ndarray:
        return expected_stars(self.probabilities)

    def columns(self) -> dict[str, pa.Array]:
        mask = self.batch.is_null
        return {
            "predicted_stars": pa.array(STARS[self.probabilities.argmax(axis=1)], pa.int32(), mask),
            "text_stars": pa.array(self.expected_stars, mask=mask),
            "text_basis": pa.array(self.bases, pa.string(), mask),
        }

    def pulls(self) -> np.ndarray:
        """For each token of `batch.words`, the weight of the word and of the pair that ends on it.

        Praise is positive and blame negative: about 1 for "amazing", whatever the text's length.
        """
        pulls = scratch(len(self.found[0]), np.float32)
        _add_pulls(self.batch.words.offsets, self.found, self.folds, self.model.pulls, pulls)
        return pulls


@kernel
def _multiply(rows: Rows, folds: np.ndarray, weights: np.ndarray, scores: np.ndarray) -> None:
    offsets, terms, values = rows
    for row in range(len(folds)):
        model, score = weights[folds[row]], load(scores, row, SCORES)
        for cell in range(offsets[row], offsets[row + 1]):
            prefetch_ahead(model, terms, cell)
            score = score + load(model, terms[cell], SCORES) * values[cell]
        store(scores, row, score)


@kernel
def _add_pulls(
    offsets: np.ndarray,
    found: tuple[np.ndarray, ...],
    folds: np.ndarray,
    by_term: np.ndarray,
    pulls: np.ndarray,
) -> None:
    for text in range(len(folds)):
        own = by_term[folds[text]]
        for token in range(offsets[text], offsets[text + 1]):
            pull = np.float32(0)
            for by_token in found:
                pull += own[by_token[token]]
            pulls[token] = pull
