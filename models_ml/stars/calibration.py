"""Turn the scores of a text into five probabilities, by multinomial logistic regression."""

import numpy as np
from scipy import optimize, special

from models_ml.stars.table import LEXICON_SCORE, SCORES, THRESHOLDS
from models_ml.text.folds import STARS

# Review sites lean towards five stars.
USUAL_SHARES = np.array([0.1, 0.1, 0.15, 0.3, 0.35])
# The inputs are the scores, and then how far the text is from each threshold, either way.
INPUTS = SCORES + THRESHOLDS
# The slopes expected of each input, in log odds per star, and how strongly a fit is held to them.
# They matter only on little data.
PRIOR_SLOPES = np.outer([0.3] * THRESHOLDS + [4] + [0] * (1 + THRESHOLDS), STARS)
PENALTY = 1.5
# Without a fit, the lexicon's score is taken to be normal, with a mean for each number of stars.
LEXICON_MEANS = 0.1 * (STARS - 2.5)
LEXICON_VARIANCE = 0.02


def base_rate(classes: np.ndarray) -> np.ndarray:
    """Each class's share, with one imagined review so that none is impossible."""
    return (np.bincount(classes, minlength=len(STARS)) + USUAL_SHARES) / (len(classes) + 1)


def to_inputs(scores: np.ndarray) -> np.ndarray:
    return np.hstack([scores, np.abs(scores[:, :THRESHOLDS])])


def lexicon_calibration(shares: np.ndarray) -> np.ndarray:
    """Coefficients that use the lexicon alone, and keep complaints possible if none was seen."""
    coefficients = np.zeros((1 + INPUTS, len(STARS)))
    coefficients[1 + LEXICON_SCORE] = slopes = LEXICON_MEANS / LEXICON_VARIANCE
    coefficients[0] = np.log((3 * shares + USUAL_SHARES) / 4) - slopes * LEXICON_MEANS / 2
    return coefficients


def calibrate(scores: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """Coefficients [1 + input, class], the intercepts first. `classes` count from 0.

    `scores` are the first columns of `to_inputs`. Any that are left off get no weight.
    """
    centre = scores.mean(axis=0)
    inputs = np.column_stack([np.ones(len(scores)), scores - centre])
    prior = np.vstack([np.log(base_rate(classes)), PRIOR_SLOPES[: len(centre)]])
    class_count = prior.shape[1]
    observed = inputs.T @ np.eye(class_count)[classes]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        coefficients = flat.reshape(prior.shape)
        logits = inputs @ coefficients
        totals = special.logsumexp(logits, axis=1, keepdims=True)
        distance = coefficients - prior
        value = totals.sum() - (observed * coefficients).sum() + PENALTY / 2 * (distance**2).sum()
        return value, (inputs.T @ np.exp(logits - totals) - observed + PENALTY * distance).ravel()

    def curvature(flat: np.ndarray) -> np.ndarray:
        chances = special.softmax(inputs @ flat.reshape(prior.shape), axis=1)
        products = (inputs[:, :, None] * chances[:, None, :]).reshape(len(inputs), prior.size)
        same_class = np.tile(np.eye(class_count), (len(prior), len(prior)))
        within = np.repeat(inputs.T @ products, class_count, axis=0) * same_class
        return within - products.T @ products + PENALTY * np.eye(prior.size)

    options = {"gtol": 1e-4 * len(inputs), "initial_trust_radius": 8}
    best = optimize.minimize(
        loss, prior.ravel(), jac=True, hess=curvature, method="trust-exact", options=options
    )
    coefficients = best.x.reshape(prior.shape)
    coefficients[0] -= centre @ coefficients[1:]
    return np.pad(coefficients, [(0, INPUTS - len(centre)), (0, 0)])
