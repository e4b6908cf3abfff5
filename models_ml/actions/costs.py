"""The stars that a review loses when it complains of an aspect, other complaints being equal.

Each subject has its own regression of stars on all its aspects at once. Its coefficients are drawn
from a normal prior around those of its segment (a random-coefficients model, fitted by empirical
Bayes), so a subject with few reviews takes its segment's costs and one with many keeps its own.
Where nearly every review complains, the prior on the constant says what the others would give.
"""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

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
# Complaints beyond the segment's usual share point to a real fault, while the usual ones include
# asides and misreadings. An excess is half believed at the root of DOUBT standard errors.
EXCESS_SLOPE, EXCESS_SPREAD, DOUBT = -1.0, 0.7, 2
# The share of complaints that are found in the text. Each of an excess stands for the missed too.
RECALL = 0.7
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


class Coefficient(NamedTuple):
    """A subject's coefficient before its own reviews are seen, and the usual share of its x."""

    mean: float
    variance: float
    usual_share: float = 1


@dataclass(frozen=True)
class Prior:
    """A segment's coefficients, and the variance of a review around them."""

    constant: Coefficient
    slopes: dict[str, Coefficient]
    noise: float

    def of(self, aspects: list[str]) -> np.ndarray:
        """A row for each field of the coefficients: the constant's, then each aspect's."""
        unseen = Coefficient(USUAL_SLOPE, EXCESS_SPREAD**2)
        return np.array([self.constant, *(self.slopes.get(each, unseen) for each in aspects)]).T


VAGUE_PRIOR = Prior(Coefficient(USUAL_CONSTANT, 0.6**2), {}, noise=1)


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
    coefficients = prior.of(aspects)
    batches = []
    for part in moments(sums):
        means, variances, usual_shares = coefficients[:, _coefficients(part, numbers)]
        figures = _posterior(part, means, variances, usual_shares, prior.noise)
        named = sums.select(["subject_key", "aspect"]).take(part.rows.ravel())
        columns = [*named.columns, *(figure[:, 1:].ravel().round(6) for figure in figures)]
        batches += pa.table(columns, SCHEMA.names).cast(SCHEMA).to_batches()
    return batches


def _posterior(
    part: Moments, means: np.ndarray, variances: np.ndarray, usual_shares: np.ndarray, noise: float
) -> tuple[np.ndarray, np.ndarray]:
    """The cost of the complaints that a subject could be rid of, and its variance.

    Its complaints are a mixture: the segment's usual ones, and an excess with a slope of its own.
    The regression sees the mixture's slope. The cost is the excess's, so far as that is sure.
    """
    counts = part.xx[:, 0]
    expected = usual_shares * counts[:, :1]
    excess = np.maximum(counts - expected, 0)
    certainty = excess**2 / (excess**2 + DOUBT * (expected * (1 - usual_shares) + 1))
    fraction = certainty * excess / counts

    def mean_of(weight: np.ndarray) -> np.ndarray:
        return (1 - weight) * means + weight * np.minimum(means, EXCESS_SLOPE)

    def covariance_of(weight: np.ndarray, other: np.ndarray) -> np.ndarray:
        return (1 - weight) * (1 - other) * variances + weight * other * EXCESS_SPREAD**2

    precisions = 1 / covariance_of(fraction, fraction)
    covariance = np.linalg.inv(part.xx / noise + precisions[:, :, None] * np.eye(counts.shape[1]))
    slopes = np.einsum("sab,sb->sa", covariance, part.xy / noise + precisions * mean_of(fraction))
    gain = covariance_of(certainty, fraction) * precisions
    learned = 1 / precisions - np.diagonal(covariance, axis1=1, axis2=2)
    found = 1 - certainty * (1 - RECALL)
    return (
        -(mean_of(certainty) + gain * (slopes - mean_of(fraction))) / found,
        (covariance_of(certainty, certainty) - gain**2 * learned) / found**2,
    )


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
    totals = np.sum(
        [np.bincount(own.ravel(), part.xx[:, 0].ravel(), len(usual)) for part, own in parts], axis=0
    )
    freedom = totals[0] - sum(len(own) for _, own in parts)
    noise = (squares + NOISE_PSEUDO_COUNT) / (freedom + NOISE_PSEUDO_COUNT)
    spreads = softmax([fit(each, noise)[2] for each in SUBJECT_SPREADS]) @ SUBJECT_SPREADS
    means, variances, _ = fit(spreads, noise)
    variances = variances + np.repeat(spreads, counts) ** 2
    constant, *slopes = map(Coefficient, means, variances, totals / totals[0])
    return Prior(constant, dict(zip(aspects, slopes, strict=True)), noise)


def _squares_within(part: Moments, coefficients: np.ndarray) -> float:
    """The sum of squared residuals, each from its own subject's mean residual."""
    fitted = np.einsum("sab,sb->sa", part.xx, coefficients)
    squares = part.yy - np.sum(coefficients * (2 * part.xy - fitted), axis=1)
    return np.sum(squares - (part.xy[:, 0] - fitted[:, 0]) ** 2 / part.xx[:, 0, 0])
