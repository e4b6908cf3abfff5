"""The stars that a review loses when it complains of an aspect, other complaints being equal.

Each subject has its own regression of stars on all its aspects at once. Its slopes are drawn from
a normal prior around those of its segment (a random-slopes model, fitted by empirical Bayes), so a
subject with few reviews takes its segment's costs and one with many keeps its own.
"""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.special import softmax
from threadpoolctl import threadpool_limits

from models_ml.actions.moments import Moments, in_order, moments

# Before any data: a complaint's usual slope, how far a segment's may lie from that, and an aspect's
# from its segment's.
USUAL_SLOPE, SEGMENT_SPREAD, ASPECT_SPREAD = -0.7, 0.5, 0.35
# The standard deviations of a subject's slopes around its segment's that the fit weighs up.
SUBJECT_SPREADS = np.array([0.2, 0.3, 0.4, 0.5, 0.7])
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
    """A segment's slopes with their variances, and how far subjects and reviews vary."""

    slopes: dict[str, tuple[float, float]]
    subject_variance: float = 0.4**2
    noise: float = 1.0

    def of(self, aspects: list[str]) -> np.ndarray:
        """Each aspect's slope and its variance, as two rows."""
        unseen = (USUAL_SLOPE, SEGMENT_SPREAD**2 + ASPECT_SPREAD**2)
        return np.array([self.slopes.get(aspect, unseen) for aspect in aspects]).T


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
            for part in _costs(sums, self._priors.get(segment, Prior({})))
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


def _costs(sums: pa.Table, prior: Prior) -> list[pa.RecordBatch]:
    aspects, numbers = _numbered(sums)
    slopes, variances = prior.of(aspects)
    batches = []
    for part in moments(sums):
        own = numbers[part.rows]
        precisions = 1 / (variances[own] + prior.subject_variance)
        covariance = np.linalg.inv(
            part.xx / prior.noise + precisions[:, :, None] * np.eye(own.shape[1])
        )
        means = covariance @ (part.xy / prior.noise + precisions * slopes[own])[:, :, None]
        named = sums.select(["subject_key", "aspect"]).take(part.rows.ravel())
        figures = [-means, np.diagonal(covariance, axis1=1, axis2=2)]
        columns = [*named.columns, *(figure.ravel().round(6) for figure in figures)]
        batches += pa.table(columns, SCHEMA.names).cast(SCHEMA).to_batches()
    return batches


def _fit_prior(sums: pa.Table) -> Prior:
    aspects, numbers = _numbered(sums)
    parts = list(moments(sums))
    precision = np.linalg.inv(SEGMENT_SPREAD**2 + ASPECT_SPREAD**2 * np.eye(len(aspects)))

    def fit(spread: float, noise: float) -> tuple[np.ndarray, np.ndarray, float]:
        """The segment's slopes, their variances, and the log marginal likelihood of `spread`."""
        information, score = precision.copy(), precision.sum(axis=1) * USUAL_SLOPE
        evidence = 0.0
        for part in parts:
            own = numbers[part.rows]
            blurred = noise * np.eye(own.shape[1]) + spread**2 * part.xx
            weighted = np.linalg.solve(blurred, part.xy[:, :, None])[:, :, 0]
            cells = own[:, :, None], own[:, None, :]
            np.add.at(information, cells, np.linalg.solve(blurred, part.xx))
            np.add.at(score, own, weighted)
            evidence += spread**2 / noise * np.sum(part.xy * weighted)
            evidence -= np.linalg.slogdet(blurred).logabsdet.sum()
        covariance = np.linalg.inv(information)
        evidence += score @ covariance @ score - np.linalg.slogdet(information).logabsdet
        return covariance @ score, np.diagonal(covariance), evidence / 2

    common_slopes, _, _ = fit(spread=0, noise=1)
    squares = sum(_residual_squares(part, common_slopes[numbers[part.rows]]) for part in parts)
    freedom = sum(np.sum(part.review_count - 1) for part in parts)
    noise = (squares + NOISE_PSEUDO_COUNT) / (freedom + NOISE_PSEUDO_COUNT)
    spread = softmax([fit(each, noise)[2] for each in SUBJECT_SPREADS]) @ SUBJECT_SPREADS
    slopes, variances, _ = fit(spread, noise)
    by_aspect = dict(zip(aspects, zip(slopes, variances, strict=True), strict=True))
    return Prior(by_aspect, spread**2, noise)


def _residual_squares(part: Moments, slopes: np.ndarray) -> float:
    explained = np.einsum("sa,sab,sb->", slopes, part.xx, slopes)
    return part.yy.sum() - 2 * np.sum(slopes * part.xy) + explained
