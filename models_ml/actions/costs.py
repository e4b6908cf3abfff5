"""The stars that a review loses when it complains of an aspect, other complaints being equal.

Each subject has its own regression of stars on all its aspects at once. Its coefficients are drawn
from a normal prior around those of its segment (a random-coefficients model, fitted by empirical
Bayes), so a subject with few reviews takes its segment's costs and one with many keeps its own.
Where nearly every review complains, the prior on the constant says what the others would give.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.linalg import block_diag
from scipy.special import softmax
from threadpoolctl import threadpool_limits

from models_ml.actions.moments import Moments, in_order, moments

# Before any data: the stars above one of a review without complaints, and a complaint's slope.
USUAL_CONSTANT, USUAL_SLOPE = 3.3, -0.7
# How far a segment's may lie from those, and an aspect's slope from its segment's.
SEGMENT_SPREAD, ASPECT_SPREAD = 0.5, 0.35
# The standard deviations of subjects around their segment that the fit weighs up.
SUBJECT_SPREADS = np.array(list(product([0.15, 0.3, 0.5], [0.2, 0.3, 0.45, 0.7])))
# The residual variance is shrunk toward one star squared, by this many reviews.
NOISE_PSEUDO_COUNT = 10
SCHEMA = pa.schema(
    {
        "subject_key": pa.int64(),
        "aspect": pa.string(),
        "cost": pa.float64(),
        "cost_variance": pa.float64(),
    }
)


@dataclass(frozen=True)
class Prior:
    """The mean and variance of a subject's constant and of each slope, and a review's variance."""

    constant: tuple[float, float]
    slopes: dict[str, tuple[float, float]]
    other_slope: tuple[float, float]
    noise: float

    def of(self, aspects: list[str]) -> np.ndarray:
        """Means and variances, as two rows: the constant's, then each aspect's."""
        slopes = (self.slopes.get(aspect, self.other_slope) for aspect in aspects)
        return np.array([self.constant, *slopes]).T


VAGUE_PRIOR = Prior((USUAL_CONSTANT, 0.6**2), {}, (USUAL_SLOPE, 0.7**2), noise=1)


@threadpool_limits.wrap(1, "blas")
def fit_priors(sample: pa.Table) -> dict[str, Prior]:
    """Each segment's prior, from rows of int_actions__sums."""
    return {segment: _fit_prior(sums) for segment, sums in _by_segment(sample).items()}


class Costs:
    """A function from whole subjects' rows of int_actions__sums to their costs by aspect."""

    def __init__(self, priors: dict[str, Prior]) -> None:
        self._priors = priors

    def __call__(self, batch: pa.RecordBatch) -> pa.RecordBatch:
        parts = [
            part
            for segment, sums in _by_segment(batch).items()
            for part in _costs(sums, self._priors.get(segment, VAGUE_PRIOR))
        ]
        return pa.concat_batches(parts) if parts else pa.RecordBatch.from_pylist([], SCHEMA)


def _by_segment(sums: pa.Table | pa.RecordBatch) -> dict[str, pa.Table]:
    return {
        segment: in_order(sums.filter(pc.field("segment") == segment))
        for segment in pc.unique(sums["segment"]).to_pylist()
    }


def _numbered(sums: pa.Table) -> tuple[list[str], np.ndarray]:
    """The aspects in alphabetical order, and each row's place among them."""
    aspects = pc.unique(sums["aspect"]).sort()
    return aspects.to_pylist(), pc.index_in(sums["aspect"], aspects).to_numpy()


def _coefficients(part: Moments, numbers: np.ndarray) -> np.ndarray:
    """Which of the segment's coefficients each subject has: the constant is number 0."""
    return np.pad(numbers[part.rows] + 1, [(0, 0), (1, 0)])


def _costs(sums: pa.Table, prior: Prior) -> list[pa.RecordBatch]:
    aspects, numbers = _numbered(sums)
    prior_means, prior_variances = prior.of(aspects)
    batches = []
    for part in moments(sums):
        own = _coefficients(part, numbers)
        precisions = 1 / prior_variances[own]
        covariance = np.linalg.inv(
            part.xx / prior.noise + precisions[:, :, None] * np.eye(own.shape[1])
        )
        means = np.einsum(
            "sab,sb->sa", covariance, part.xy / prior.noise + precisions * prior_means[own]
        )
        named = sums.select(["subject_key", "aspect"]).take(part.rows.ravel())
        figures = [-means, np.diagonal(covariance, axis1=1, axis2=2)]
        columns = [*named.columns, *(figure[:, 1:].ravel().round(6) for figure in figures)]
        batches += pa.table(columns, SCHEMA.names).cast(SCHEMA).to_batches()
    return batches


def _fit_prior(sums: pa.Table) -> Prior:
    aspects, numbers = _numbered(sums)
    parts = [(part, _coefficients(part, numbers)) for part in moments(sums)]
    counts = [1, len(aspects)]
    usual = np.repeat([USUAL_CONSTANT, USUAL_SLOPE], counts)
    precision = np.linalg.inv(
        block_diag(SEGMENT_SPREAD**2, SEGMENT_SPREAD**2 + ASPECT_SPREAD**2 * np.eye(len(aspects)))
    )

    def fit(spreads: np.ndarray, noise: float) -> tuple[np.ndarray, np.ndarray, float]:
        """The segment's coefficients, their variances, and the log likelihood of `spreads`."""
        variances = np.repeat(spreads, counts) ** 2
        information, score, evidence = precision.copy(), precision @ usual, 0.0
        for part, own in parts:
            blurred = noise * np.eye(own.shape[1]) + part.xx * variances[own][:, None, :]
            weighted = np.linalg.solve(blurred, part.xy[:, :, None])[:, :, 0]
            cells = own[:, :, None], own[:, None, :]
            np.add.at(information, cells, np.linalg.solve(blurred, part.xx))
            np.add.at(score, own, weighted)
            evidence += np.sum(variances[own] * part.xy * weighted) / noise
            evidence -= np.linalg.slogdet(blurred).logabsdet.sum()
        covariance = np.linalg.inv(information)
        evidence += score @ covariance @ score - np.linalg.slogdet(information).logabsdet
        return covariance @ score, np.diagonal(covariance), evidence / 2

    rough, _, _ = fit(SUBJECT_SPREADS.mean(axis=0), noise=1)
    squares = sum(_squares_within(part, rough[own]) for part, own in parts)
    freedom = sum(np.sum(part.xx[:, 0, 0] - 1) for part, _ in parts)
    noise = (squares + NOISE_PSEUDO_COUNT) / (freedom + NOISE_PSEUDO_COUNT)
    spreads = softmax([fit(each, noise)[2] for each in SUBJECT_SPREADS]) @ SUBJECT_SPREADS
    means, variances, _ = fit(spreads, noise)
    constant, *slopes = zip(means, variances + np.repeat(spreads, counts) ** 2, strict=True)
    return Prior(constant, dict(zip(aspects, slopes, strict=True)), VAGUE_PRIOR.other_slope, noise)


def _squares_within(part: Moments, coefficients: np.ndarray) -> float:
    """The sum of squared residuals, each from its own subject's mean residual."""
    fitted = np.einsum("sab,sb->sa", part.xx, coefficients)
    squares = part.yy - np.sum(coefficients * (2 * part.xy - fitted), axis=1)
    return np.sum(squares - (part.xy[:, 0] - fitted[:, 0]) ** 2 / part.xx[:, 0, 0])
