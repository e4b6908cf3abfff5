"""Fit the paper's final recipe: the best 500 of the 5,000 most frequent 1- to 3-grams."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.naive_bayes import MultinomialNB

from models_ml.naive_bayes.scoring import STAR_COLUMNS
from models_ml.naive_bayes.words import paper_words
from models_ml.parallel import map_in_threads
from models_ml.text.batch import in_batches
from models_ml.text.folds import FOLDS, STARS, whole_stars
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

    `sample` has text, stars, fold, segment, and the flags in_nb_sample and in_global_nb_sample.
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
    blocks = []
    for tokens in batches:
        offsets, found = terms.occurrences(tokens)
        cells = (np.ones(len(found)), found.astype(np.int32), offsets.astype(np.int32))
        blocks.append(sparse.csr_array(cells, shape=(len(tokens), len(terms))))
    counts = sparse.vstack(blocks, format="csr")
    counts.sum_duplicates()
    return counts


def _fit_folds(segment: str | None, reviews: pa.Table) -> list[pa.Table]:
    batches = [paper_words(batch) for batch in in_batches(reviews["text"])]
    terms = frequent_terms(batches, LONGEST_TERM, FREQUENT_TERMS)
    counts = count_terms(terms, batches)
    stars, folds = whole_stars(reviews["stars"]), reviews["fold"].to_numpy()
    models = []
    for fold in range(FOLDS + 1):
        rows = folds != fold
        if rows.any() and len(terms):
            selected, weights = _fit(counts[rows], stars[rows])
            names = [None, *terms.spellings.filter(selected).to_pylist()]
            columns = [[segment] * len(names), [fold] * len(names), names, *weights]
            models.append(pa.table(columns, schema=SCHEMA))
    return models


def _fit(counts: sparse.csr_array, stars: np.ndarray) -> tuple[np.ndarray, list[pa.Array]]:
    """Which terms were selected, and each star's prior and weights: null if no review has it."""
    best = SelectKBest(chi2, k=min(SELECTED_TERMS, counts.shape[1])).fit(counts, stars)
    selected = best.get_support()
    model = MultinomialNB().fit(counts[:, selected], stars)
    weights = np.column_stack([model.class_log_prior_, model.feature_log_prob_])
    by_stars = dict(zip(model.classes_, weights, strict=True))
    absent = pa.nulls(weights.shape[1])
    return selected, [by_stars.get(star, absent) for star in STARS]
