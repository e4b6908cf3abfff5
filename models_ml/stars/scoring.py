"""Score texts with the table that `fit_star_model` makes."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import as_strings, kernel, scratch
from models_ml.parallel import lazy
from models_ml.simd import load, prefetch_ahead, store
from models_ml.stars.calibration import INPUTS, lexicon_calibration, to_inputs
from models_ml.stars.familiarity import FamiliarWords
from models_ml.stars.features import STEMMED_SCALE, Features, Found, Rows, features_of, to_rows
from models_ml.stars.first_release import first_features, is_of_first_release
from models_ml.stars.lexicon import HAS_LEXICON
from models_ml.stars.table import (
    BASE_RATE,
    LEXICON,
    LEXICON_SCORE,
    MODEL,
    SCORES,
    THRESHOLDS,
    stack,
)
from models_ml.text.batch import TextBatch
from models_ml.text.folds import STARS, expected_stars
from models_ml.text.ngrams import Terms

# In place of a fold, for a text that needs no score. It gets the base rate.
UNSCORED = -1


def all_terms(*tables: pa.Table) -> Terms:
    return Terms(
        pc.unique(pa.concat_arrays([as_strings(each["term"]) for each in tables])).drop_null()
    )


class StarModel:
    """The whole sample's model and each fold's.

    Models that are given the same `terms`, from `all_terms`, can share the work of finding them.
    """

    def __init__(self, table: pa.Table, terms: Terms | None = None) -> None:
        models = table.filter(pc.field("term").is_null()).sort_by("fold")
        self.bases = np.array(models["basis"].to_pylist())
        self.is_of_first_release = is_of_first_release(table)
        self.base_rates = stack(models["base_rate"], len(STARS))
        self.lexicon_calibrations = np.array(list(map(lexicon_calibration, self.base_rates)))
        # What the first release did not have stays zero.
        self.biases = np.zeros((len(models), SCORES))
        if not self.is_of_first_release:
            self.biases[:] = stack(models["biases"], SCORES)
        calibrations = stack(models["calibration"], -1, len(STARS))
        self.calibrations = np.zeros((len(models), 1 + INPUTS, len(STARS)))
        self.calibrations[:, : calibrations.shape[1]] = calibrations

        own = table.filter(pc.field("term").is_valid())
        self.familiar = FamiliarWords(as_strings(own["term"].filter(own["is_familiar"])))
        self.terms = terms or Terms(own["term"])
        self.weights = np.zeros((len(models), len(self.terms), SCORES), np.float32)
        places = pc.index_in(own["term"], terms.spellings).to_numpy() if terms else slice(None)
        weights = stack(own["weights"], len(models), -1).swapaxes(0, 1)
        self.weights[:, places, : weights.shape[2]] = weights

    @lazy
    def pulls(self) -> np.ndarray:
        """By fold and term, the mean weight over the thresholds. The last column is for no term."""
        totals = sum(self.weights[..., threshold] for threshold in range(THRESHOLDS))
        return np.pad(totals / THRESHOLDS, [(0, 0), (0, 1)])

    def read(self, batch: TextBatch, folds: np.ndarray) -> "Reading":
        """Score each text with the model numbered in `folds`."""
        features = first_features(batch) if self.is_of_first_release else features_of(batch)
        found = features.find(self.terms)
        return self._score(batch, folds, features, found, to_rows(*found, len(self.terms)))

    def reread(self, reading: "Reading", folds: np.ndarray) -> "Reading":
        """Score the texts that a model with the same `terms` has read."""
        if self.is_of_first_release != reading.model.is_of_first_release:
            return self.read(reading.batch, folds)
        return self._score(reading.batch, folds, reading.features, reading.found, reading.rows)

    def _score(
        self,
        batch: TextBatch,
        folds: np.ndarray,
        features: Features,
        found: tuple[Found, Found],
        rows: Rows,
    ) -> "Reading":
        scores = np.zeros((len(folds), SCORES), np.float32)
        _multiply(rows, folds, self.weights, scores)
        by_model, by_lexicon = self._choose_bases(batch, folds, scores[:, LEXICON_SCORE] != 0)

        calibrations = self.calibrations[folds]
        calibrations[by_lexicon] = self.lexicon_calibrations[folds[by_lexicon]]
        inputs = to_inputs(scores + self.biases[folds])
        logits = calibrations[:, 0] + np.einsum("rs,rsc->rc", inputs, calibrations[:, 1:])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        probabilities = np.where(
            (by_model | by_lexicon)[:, None],
            odds / odds.sum(axis=1, keepdims=True),
            self.base_rates[folds],
        )
        bases = np.select([by_model, by_lexicon], [MODEL, LEXICON], BASE_RATE)
        return Reading(self, batch, folds, features, found, rows, probabilities, bases)

    def _choose_bases(
        self, batch: TextBatch, folds: np.ndarray, has_opinion: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The texts that the fitted model can read, and those that only the lexicon can."""
        is_fitted = (self.bases == MODEL)[folds] & (folds != UNSCORED)
        if self.is_of_first_release:
            by_model = is_fitted & self.familiar.is_readable(batch.plain_words)
            return by_model, ~is_fitted & has_opinion
        by_model = is_fitted & self.familiar.is_readable(batch.words)
        return by_model, ~by_model & has_opinion & HAS_LEXICON[batch.languages]


@dataclass(frozen=True)
class Reading:
    """What a star model made of a batch."""

    model: StarModel
    batch: TextBatch
    folds: np.ndarray
    features: Features
    found: tuple[Found, Found]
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
        if self.model.is_of_first_release:
            return self._pulls(features_of(self.batch).find(self.model.terms)[0])
        pulls, stem_pulls = map(self._pulls, self.found)
        stemmed = self.features.stems.places
        pulls[stemmed] = (pulls[stemmed] + stem_pulls) * STEMMED_SCALE
        return pulls

    def _pulls(self, found: Found) -> np.ndarray:
        pulls = scratch(int(found.offsets[-1]), np.float32)
        _add_pulls(*found, self.folds, self.model.pulls, pulls)
        return pulls


@kernel
def _multiply(rows: Rows, folds: np.ndarray, weights: np.ndarray, scores: np.ndarray) -> None:
    offsets, terms, values = rows
    for row in range(len(folds)):
        if folds[row] == UNSCORED:
            continue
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
