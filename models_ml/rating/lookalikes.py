"""How businesses described in the same words are rated, for the rating's prior.

Words such as "concierge", "motel" or a town's name tell what kind of place it is, also where the
data has no category or address. A ridge regression learns, from a review's words, how far its
business's other stars lie above everyone's. A business is scored by a model that never saw it.

The review's own stars are in the regression and not in the score. So a word earns nothing for
praise or blame that the stars already show, and that the rating counts anyway.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from sklearn.linear_model import Ridge
from threadpoolctl import threadpool_limits

from models_ml.compiled import as_strings, kernel, to_numpy
from models_ml.naive_bayes.fitting import count_terms
from models_ml.parallel import map_in_threads
from models_ml.text.batch import TextBatch, in_batches
from models_ml.text.ngrams import frequent_terms
from models_ml.text.tokens import Tokens

FOLDS = 4
WORDS = 5000
FEWEST_USES = 3
FEWEST_BUSINESSES = 30
PENALTY = 1.5
WEIGHT_COLUMNS = [f"without_fold_{fold}" for fold in range(FOLDS)]
SCHEMA = pa.schema(
    {"is_backtest": pa.bool_(), "word": pa.string()} | dict.fromkeys(WEIGHT_COLUMNS, pa.float64())
)


@threadpool_limits.wrap(1, "blas")
def fit_lookalikes(sample: pa.Table) -> pa.Table:
    """Each word's weight without each fold, in the whole and in the backtest model.

    `sample` has review_key, business_key, is_backtest, text, own_shift, shift and weight.
    """

    def fit(is_backtest: bool) -> pa.Table:
        reviews = sample.filter(pc.field("is_backtest") == is_backtest).sort_by("review_key")
        if len(pc.unique(reviews["business_key"])) < FEWEST_BUSINESSES:
            return SCHEMA.empty_table()
        return _fit_folds(reviews, is_backtest)

    return pa.concat_tables(map_in_threads(fit, [False, True]))


def _fit_folds(reviews: pa.Table, is_backtest: bool) -> pa.Table:
    batches = [batch.words for batch in in_batches(reviews["text"])]
    words = frequent_terms(batches, 1, WORDS, FEWEST_USES)
    if not len(words):
        return SCHEMA.empty_table()
    scales = sparse.diags_array(np.concatenate([_scales(tokens) for tokens in batches]))
    counts = (scales @ count_terms(words, batches)).tocsr()
    rarity = _rarity(counts)
    own_shifts = reviews["own_shift"].to_numpy()[:, None]
    features = sparse.hstack([counts @ sparse.diags_array(rarity), own_shifts], "csr")
    shifts, weights = reviews["shift"].to_numpy(), reviews["weight"].to_numpy()
    folds = _folds(reviews["business_key"])
    ridge = Ridge(PENALTY, solver="sparse_cg", tol=1e-2)
    fitted = [
        (ridge.fit(features, shifts, weights * (folds != fold)).coef_[:-1] * rarity).round(6)
        for fold in range(FOLDS)
    ]
    return pa.table([[is_backtest] * len(words), words.spellings, *fitted], schema=SCHEMA)


class Lookalikes:
    """Scores texts with the table that `fit_lookalikes` made."""

    def __init__(self, table: pa.Table) -> None:
        self._words = as_strings(pc.unique(table["word"]))
        self._is_fitted = [
            is_backtest in table["is_backtest"].to_pylist() for is_backtest in (False, True)
        ]
        # By fold, word and model. The last word is any other.
        self._weights = np.zeros((FOLDS, len(self._words) + 1, 2))
        places = self._find(table["word"]), to_numpy(table["is_backtest"], False).astype(int)
        self._weights[:, *places] = [table[column].to_numpy() for column in WEIGHT_COLUMNS]

    def score(self, batch: TextBatch, business_keys: pa.Array) -> dict[str, pa.Array]:
        """Each model's shift in stars; null without text, or without a model."""
        tokens, folds = batch.words, _folds(business_keys)
        words, totals = tokens.vocabulary.each(self._find), np.empty((2, len(tokens)))
        _add_weights(tokens.offsets, tokens.ids, words, folds, self._weights, totals)
        # Fewer digits are stored in less space.
        rounded = (totals * _scales(tokens)).round(6)
        names = ["lookalike_shift", "backtest_lookalike_shift"]
        return {
            name: pa.array(shifts, mask=batch.is_null | (not is_fitted))
            for name, shifts, is_fitted in zip(names, rounded, self._is_fitted, strict=True)
        }

    def _find(self, words: pa.Array | pa.ChunkedArray) -> np.ndarray:
        places = pc.index_in(as_strings(words), self._words)
        return to_numpy(places, len(self._words)).astype(np.uint16)


def _rarity(counts: sparse.csr_array) -> np.ndarray:
    """Each word's inverse document frequency, scaled to a mean square of 1 over all its uses."""
    uses = np.maximum(np.bincount(counts.indices, minlength=counts.shape[1]), 1)
    rarity = np.log1p(counts.shape[0] / uses)
    return rarity / np.sqrt(np.average(rarity**2, weights=uses))


def _scales(tokens: Tokens) -> np.ndarray:
    """A longer text says more, but not in proportion."""
    return (np.diff(tokens.offsets) + 1.0) ** -0.5


def _folds(business_keys: pa.Array | pa.ChunkedArray) -> np.ndarray:
    return np.asarray(business_keys) % FOLDS


@kernel
def _add_weights(
    offsets: np.ndarray,
    ids: np.ndarray,
    words: np.ndarray,
    folds: np.ndarray,
    weights: np.ndarray,
    totals: np.ndarray,
) -> None:
    for text, fold in enumerate(folds):
        whole = backtest = 0.0
        for token in range(offsets[text], offsets[text + 1]):
            whole += weights[fold, words[ids[token]], 0]
            backtest += weights[fold, words[ids[token]], 1]
        totals[0, text], totals[1, text] = whole, backtest
