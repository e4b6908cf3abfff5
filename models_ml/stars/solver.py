"""Sixteen linear support vector machines, fitted in the same sweeps over one sparse matrix.

Each lane minimizes, over the rows that it includes,

    sum((weight - prior)**2 / variance) / 2 + COST * sum(max(0, 1 - sign * score)**2)

by dual coordinate descent, the method of LIBLINEAR. A term's sixteen weights fill one cache line
and one vector register, so all lanes cost little more than one.
"""

from collections.abc import Sequence

import numpy as np

from models_ml.compiled import kernel
from models_ml.simd import load, prefetch_ahead, store
from models_ml.stars.features import Rows

LANES = 16
COST = 0.45
SLACK = 0.5 / COST
BIAS_VARIANCE = 0.1
SWEEPS = 4


def solve(
    blocks: Sequence[Rows],
    signs: Sequence[np.ndarray],
    prior: np.ndarray,
    variances: np.ndarray,
    sweeps: int = SWEEPS,
) -> tuple[np.ndarray, np.ndarray]:
    """Weights [term, lane] and biases [lane].

    For each block, `signs[row, lane]` is 1 or -1, or 0 where the lane leaves the row out.
    """
    weights, variances = _aligned(prior[:, None]), _aligned(variances)
    biases, work = np.zeros(LANES, np.float32), np.zeros((4, LANES), np.float32)
    duals = [np.zeros_like(block_signs) for block_signs in signs]
    random = np.random.default_rng(0)
    for _ in range(sweeps):
        for block in random.permutation(len(blocks)):
            _sweep(blocks[block], signs[block], duals[block], variances, weights, biases, work)
    return weights, biases


def _aligned(values: np.ndarray) -> np.ndarray:
    """A float32 copy with `LANES` columns, each row within one cache line."""
    spare = np.empty((len(values) + 1) * LANES, np.float32)
    start = -spare.ctypes.data // spare.itemsize % LANES
    copy = spare[start : start - LANES].reshape(len(values), LANES)
    copy[:] = values
    return copy


@kernel
def _sweep(
    rows: Rows,
    signs: np.ndarray,
    duals: np.ndarray,
    variances: np.ndarray,
    weights: np.ndarray,
    biases: np.ndarray,
    work: np.ndarray,
) -> None:
    offsets, terms, values = rows
    scores, curvatures, steps, zeros = work[0], work[1], work[2], work[3]
    for row in range(len(signs)):
        cells = range(offsets[row], offsets[row + 1])
        score = load(biases, 0, LANES)
        for cell in cells:
            prefetch_ahead(weights, terms, cell)
            score = score + load(weights, terms[cell], LANES) * values[cell]
        store(scores, 0, score)

        is_settled = True
        for lane in range(LANES):
            sign = signs[row, lane]
            is_settled &= (sign == 0) | ((sign * scores[lane] >= 1) & (duals[row, lane] == 0))
        if is_settled:
            continue

        curvature = load(zeros, 0, LANES)
        for cell in cells:
            curvature = (
                curvature + load(variances, terms[cell], LANES) * values[cell] * values[cell]
            )
        store(curvatures, 0, curvature)
        for lane in range(LANES):
            sign, dual = signs[row, lane], duals[row, lane]
            slope = 1 - sign * scores[lane] - dual * SLACK
            duals[row, lane] = max(0, dual + slope / (curvatures[lane] + BIAS_VARIANCE + SLACK))
            steps[lane] = sign * (duals[row, lane] - dual)
            biases[lane] += steps[lane] * BIAS_VARIANCE

        step = load(steps, 0, LANES)
        for cell in cells:
            change = load(variances, terms[cell], LANES) * step * values[cell]
            store(weights, terms[cell], load(weights, terms[cell], LANES) + change)
