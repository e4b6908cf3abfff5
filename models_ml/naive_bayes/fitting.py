"""Fit the paper's final recipe: the best 500 of the 5,000 most frequent 1- to 3-grams."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from sklearn.naive_bayes import MultinomialNB

from models_ml.naive_bayes.scoring import STAR_COLUMNS
from models_ml.naive_bayes.selection import chi_squared, highest
from models_ml.naive_bayes.words import paper_words
from models_ml.parallel import map_in_threads
from models_ml.text.batch import in_batches
from models_ml.text.folds import FOLDS, STARS, folds_of, whole_stars
from models_ml.text.ngrams import Terms, frequent_terms
from models_ml.text.tokens import Tokens

LONGEST_TERM = 3
FREQUENT_TERMS = 5000
SELECTED_TERMS = 500
SCHEMA = pa.schema(
    [("segment", pa.string()), ("fold", pa.int32()), ("term", pa.string())]
    + [(column, pa.float64()) for column in STAR_COLUMNS]
)


def fit_naive_bayes(sample: pa.Table) -> pa.Table:
    """Log probabilities by segment (null: global), fold and term (null: the prior).

    `sample` has text, text_key, stars, segment, in_nb_sample and in_global_nb_sample.
    """

    def fit(segment: str | None) -> list[pa.Table]:
        in_segment = pc.field("in_nb_sample") & (pc.field("segment") == segment)
        reviews = sample.filter(pc.field("in_global_nb_sample") if segment is None else in_segment)
        return _fit_folds(segment, reviews)

    segments = pc.unique(sample["segment"].filter(sample["in_nb_sample"])).sort().to_pylist()
    models = [model for models in map_in_threads(fit, [None, *segments]) for model in models]
    return pa.concat_tables([SCHEMA.empty_table(), *models])


def count_terms(terms: Terms, batches: Sequence[Tokens]) -> sparse.csr_array:
    """How often each text has each term."""
    blocks = [as_counts(*terms.occurrences(tokens), len(terms)) for tokens in batches]
    return sparse.vstack(blocks, format="csr")


def as_counts(offsets: np.ndarray, terms: np.ndarray, term_count: int) -> sparse.csr_array:
    """The result of `Terms.occurrences` as a matrix."""
    cells = (np.ones(len(terms)), terms.astype(np.int32), offsets.astype(np.int32))
    counts = sparse.csr_array(cells, shape=(len(offsets) - 1, term_count))
    counts.sum_duplicates()
    return counts


def _fit_folds(segment: str | None, reviews: pa.Table) -> list[pa.Table]:
    batches = [paper_words(batch) for batch in in_batches(reviews["text"])]
    terms = frequent_terms(batches, LONGEST_TERM, FREQUENT_TERMS)
    # Each model needs only the sums of its reviews, by fold and stars.
    cells = folds_of(reviews) * len(STARS) + whole_stars(reviews["stars"]) - 1
    members = sparse.eye_array(FOLDS * len(STARS), format="csr")[cells].T
    sizes = members.sum(axis=1).reshape(FOLDS, len(STARS))
    counts = (members @ count_terms(terms, batches)).toarray().reshape(*sizes.shape, len(terms))
    models = []
    for fold in range(FOLDS + 1):
        others = np.arange(FOLDS) != fold
        if sizes[others].any() and len(terms):
            selected, weights = _fit(sizes[others].sum(axis=0), counts[others].sum(axis=0))
            names = [None, *terms.spellings.take(selected).to_pylist()]
            columns = [[segment] * len(names), [fold] * len(names), names, *weights]
            models.append(pa.table(columns, schema=SCHEMA))
    return models


def _fit(sizes: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, list[pa.Array]]:
    """The terms of highest chi-squared, and each star's prior and weights.

    `sizes[star]` reviews use a term `counts[star, term]` times. A star without reviews gets nulls.
    """
    is_given = sizes > 0
    sizes, counts = sizes[is_given], counts[is_given]
    selected = highest(chi_squared(sizes, counts), SELECTED_TERMS)
    # The model needs only sums, so one row stands for all the reviews of a star.
    model = MultinomialNB(class_prior=sizes / sizes.sum()).fit(counts[:, selected], STARS[is_given])
    weights = np.full((len(STARS), 1 + len(selected)), np.nan)
    weights[is_given] = np.column_stack([model.class_log_prior_, model.feature_log_prob_])
    return selected, [pa.array(row, mask=np.isnan(row)) for row in weights]
