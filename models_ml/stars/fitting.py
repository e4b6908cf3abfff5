"""Fit the star model on a whole sample, and again without each fold.

Fold k's calibrator needs held-out scores that owe nothing to fold k, so there is also a fit
without each pair of folds. With one lane for each of these 16 fits, no review's stars reach the
model that scores it: not by its weights, its term ratios, its calibrator or its fallback.
"""

import itertools

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from threadpoolctl import threadpool_limits

from models_ml.compiled import as_strings, kernel
from models_ml.engine import BATCH_ROWS
from models_ml.parallel import map_in_threads
from models_ml.simd import prefetch_ahead
from models_ml.stars.calibration import (
    INPUTS,
    base_rate,
    calibrate,
    lexicon_calibration,
    to_inputs,
)
from models_ml.stars.familiarity import familiar_terms
from models_ml.stars.features import Features, Rows, features_of, to_rows
from models_ml.stars.lexicon import prior_weights
from models_ml.stars.solver import LANES, solve
from models_ml.stars.table import (
    LEXICON,
    LEXICON_SCORE,
    MIDDLE_SCORE,
    MODEL,
    SCORES,
    THRESHOLDS,
    FoldModel,
    to_table,
)
from models_ml.text.batch import in_batches
from models_ml.text.folds import FOLDS, STARS, WHOLE, folds_of, whole_stars
from models_ml.text.ngrams import Terms, frequent_terms

LONGEST_TERM = 2
MOST_TERMS = 250_000
FEWEST_OCCURRENCES = 2
VARIANCE_FLOOR = 0.2
CALIBRATION_BLOCKS = 32_768 // BATCH_ROWS
# Held-out scores must follow the stars by this many standard errors, on this many reviews, of
# which some have three stars or fewer and some more.
SKILL_ERRORS = 3
FEWEST_ROWS = 100
FEWEST_ON_EACH_SIDE = 10
# The stars that each fitted score is for.
TARGETS = {threshold: STARS[threshold] < STARS for threshold in range(THRESHOLDS)}
TARGETS[MIDDLE_SCORE] = STARS == 3
# The middle score and the distances from thresholds gain nothing on English, and would slow its
# fit by a quarter. They are fitted where most reviews are stemmed, and at least this many.
FEWEST_STEMMED = 2000

# The folds that each lane leaves out. Lane k, up to WHOLE, becomes model k.
LEFT_OUT = [{fold} for fold in range(FOLDS + 1)]
LEFT_OUT += [set(pair) for pair in itertools.combinations(range(FOLDS), 2)]
INCLUDES = np.array([[fold not in out for out in LEFT_OUT] for fold in range(FOLDS)], np.float32)


# The matrices are small, and the cores are already in use.
@threadpool_limits.wrap(1, "blas")
def fit_star_model(sample: pa.Table, most_terms: int = MOST_TERMS) -> pa.Table:
    """The table that `StarModel` reads, from rows of review_key, text, text_key and stars."""
    order = pc.sort_indices(sample["review_key"]).to_numpy()
    classes = whole_stars(sample["stars"])[order] - 1
    folds = folds_of(sample)[order]
    texts = as_strings(sample["text"]).take(order)
    batches = list(map_in_threads(features_of, in_batches(texts)))
    stemmed = sum(np.count_nonzero(np.diff(each.stems.tokens.offsets)) for each in batches)
    inputs = INPUTS if stemmed >= max(FEWEST_STEMMED, len(sample) / 2) else MIDDLE_SCORE
    terms, prior, blocks = _to_rows(batches, most_terms)
    edges = np.cumsum([len(block.offsets) - 1 for block in blocks])[:-1]

    counts = np.zeros((len(terms), FOLDS, len(STARS)), np.float32)
    for block, rows in zip(blocks, np.split(np.arange(len(sample)), edges), strict=True):
        _count_reviews(block, folds[rows], classes[rows], counts)
    review_counts = counts.sum(axis=(1, 2))
    rarity = _rarity(review_counts, len(sample))

    weights = np.zeros((len(terms), WHOLE + 1, SCORES), np.float32)
    biases = np.zeros((LANES, SCORES))
    scores = np.zeros((min(len(sample), CALIBRATION_BLOCKS * BATCH_ROWS), LANES, SCORES))

    def keep(score: int, lanes: np.ndarray) -> None:
        weights[:, :, score] = lanes[:, : WHOLE + 1]
        first = [_as_matrix(block, len(terms)) @ lanes for block in blocks[:CALIBRATION_BLOCKS]]
        scores[:, :, score] = np.vstack(first)

    def fit(score: int) -> None:
        target = TARGETS[score]
        signs = INCLUDES[folds] * np.where(target[classes], 1, -1).astype(np.float32)[:, None]
        variances = (_log_count_ratios(counts, target) ** 2 + VARIANCE_FLOOR) * rarity[:, None]
        start = prior * (score < THRESHOLDS)
        lanes, biases[:, score] = solve(blocks, np.split(signs, edges), start, variances)
        keep(score, lanes)

    list(map_in_threads(fit, [score for score in TARGETS if score < inputs]))
    keep(LEXICON_SCORE, prior[:, None])
    models = [_judge(fold, scores, biases, folds, classes, inputs) for fold in range(WHOLE + 1)]
    weights[:, [model.basis == LEXICON for model in models]] = prior[:, None, None]
    is_familiar = familiar_terms(terms, review_counts, len(sample)) | (prior != 0)
    return to_table(terms.spellings, review_counts, is_familiar, weights, models)


def _to_rows(batches: list[Features], most_terms: int) -> tuple[Terms, np.ndarray, list[Rows]]:
    """The terms, which are the frequent ones and the lexicon's; their prior weights; the rows.

    `batches` is emptied as its rows are made, to spare memory.
    """
    tokens = [tokens for words, stems in batches for tokens in (words, stems.tokens)]
    frequent = frequent_terms(tokens, LONGEST_TERM, most_terms, FEWEST_OCCURRENCES).spellings
    del tokens
    lexicon = prior_weights()
    others = frequent.filter(pc.invert(pc.is_in(frequent, as_strings(list(lexicon)))))
    terms = Terms(pa.concat_arrays([as_strings(list(lexicon)), others]))
    prior = np.append(list(lexicon.values()), np.zeros(len(others)))

    def rows(features: Features) -> Rows:
        return Rows(*map(np.copy, to_rows(*features.find(terms), len(terms))))

    return terms, prior, list(map_in_threads(rows, (batches.pop(0) for _ in range(len(batches)))))


def _rarity(review_counts: np.ndarray, sample_size: int) -> np.ndarray:
    """Inverse document frequency, scaled so that it is about 1 in a typical row."""
    rarity = np.log((sample_size + 1) / (review_counts + 1)) + 1
    return rarity / np.sqrt(np.average(rarity**2, weights=review_counts + 1e-9))


def _log_count_ratios(counts: np.ndarray, target: np.ndarray) -> np.ndarray:
    """By term and lane, how much commoner the term is in the target's stars, as Naive Bayes has it.

    Wang and Manning (2012) scale features by this, so that telling terms are regularized less.
    """
    flat = counts.reshape(len(counts), -1)
    inside = flat @ np.kron(INCLUDES, target[:, None]) + 1
    outside = flat @ np.kron(INCLUDES, ~target[:, None]) + 1
    balance = outside.sum(axis=0, dtype=np.float64) / inside.sum(axis=0, dtype=np.float64)
    return np.log(inside / outside * balance.astype(np.float32))


def _judge(
    fold: int,
    scores: np.ndarray,
    biases: np.ndarray,
    folds: np.ndarray,
    classes: np.ndarray,
    inputs: int,
) -> FoldModel:
    """Calibrate a model on the other folds' held-out scores, if those show any skill."""
    seen = classes[folds != fold]
    rows = np.flatnonzero(folds[: len(scores)] != fold)
    lane_of = np.array([LEFT_OUT.index({fold, other} - {WHOLE}) for other in range(FOLDS)])
    lanes = lane_of[folds[rows]]
    held_out = scores[rows, lanes] + biases[lanes]

    correlation = _skill(held_out[:, :MIDDLE_SCORE].sum(axis=1), classes[rows])
    shares = base_rate(seen)
    if correlation is None or correlation * np.sqrt(len(rows)) < SKILL_ERRORS:
        calibration = lexicon_calibration(shares)
        return FoldModel(fold, LEXICON, len(seen), correlation, biases[fold], calibration, shares)
    calibration = calibrate(to_inputs(held_out)[:, :inputs], classes[rows])
    return FoldModel(fold, MODEL, len(seen), correlation, biases[fold], calibration, shares)


def _skill(scores: np.ndarray, classes: np.ndarray) -> float | None:
    """How scores correlate with stars, where there is enough to tell."""
    sides = np.bincount(STARS[classes] > 3, minlength=2)
    if len(classes) < FEWEST_ROWS or sides.min() < FEWEST_ON_EACH_SIDE or np.ptp(scores) == 0:
        return None
    return float(np.corrcoef(scores, classes)[0, 1])


def _as_matrix(rows: Rows, term_count: int) -> sparse.csr_array:
    cells = (rows.values, rows.terms.view(np.int32), rows.offsets.astype(np.int32))
    return sparse.csr_array(cells, shape=(len(rows.offsets) - 1, term_count))


@kernel
def _count_reviews(rows: Rows, folds: np.ndarray, classes: np.ndarray, counts: np.ndarray) -> None:
    offsets, terms, _ = rows
    for row in range(len(folds)):
        for cell in range(offsets[row], offsets[row + 1]):
            prefetch_ahead(counts, terms, cell)
            counts[terms[cell], folds[row], classes[row]] += 1
