"""Ways to choose features. Each returns the numbers of `count` columns, in order."""

import numpy as np
from scipy import sparse, special, stats
from sklearn.naive_bayes import MultinomialNB

from models_ml.naive_bayes.selection import chi_squared, highest

# A full stepwise search would try every feature after every single move. This one tries only the
# best features by chi-squared, twice as many as it wants, and makes many moves at a time.
SEARCH_ROUNDS = 20
SEARCH_HOLDS_OUT_EVERY = 3


def by_chi_squared(counts: sparse.csr_array, stars: np.ndarray, count: int) -> np.ndarray:
    classes = _one_hot(stars)
    return highest(chi_squared(classes.sum(axis=0), classes.T @ counts), count)


def by_mutual_information(counts: sparse.csr_array, stars: np.ndarray, count: int) -> np.ndarray:
    """By what a term's presence tells of the stars, which leaves the least entropy in them."""
    classes = _one_hot(stars)
    present = (counts > 0).T @ classes
    absent = classes.sum(axis=0) - present
    entropy = sum(
        np.nan_to_num(stats.entropy(reviews, axis=1)) * reviews.sum(axis=1)
        for reviews in (present, absent)
    )
    return highest(-entropy, count)


def by_forward_search(counts: sparse.csr_array, stars: np.ndarray, count: int) -> np.ndarray:
    """Start from a few terms, since one alone says nothing to a multinomial model."""
    return _search(counts, stars, count, start=max(2, count // SEARCH_ROUNDS))


def by_backward_search(counts: sparse.csr_array, stars: np.ndarray, count: int) -> np.ndarray:
    return _search(counts, stars, count, start=2 * count)


def _one_hot(stars: np.ndarray) -> np.ndarray:
    return (stars[:, None] == np.unique(stars)).astype(np.float64)


def _search(counts: sparse.csr_array, stars: np.ndarray, count: int, start: int) -> np.ndarray:
    """From the `start` best terms, add or drop those whose move leaves the lowest loss."""
    pool = by_chi_squared(counts, stars, 2 * count)
    if len(pool) <= count:
        return pool
    is_chosen = np.isin(pool, by_chi_squared(counts, stars, start))
    is_adding = start < count
    loss = HeldOutLoss(counts[:, pool], stars)
    while missing := abs(count - is_chosen.sum()):
        movable = np.flatnonzero(is_chosen != is_adding)
        moves = min(missing, max(1, count // SEARCH_ROUNDS))
        is_chosen[movable[highest(-loss.after_moving(is_chosen, movable), moves)]] = is_adding
    return pool[is_chosen]


class HeldOutLoss:
    """Naive Bayes's log loss on a part of the training rows, for any subset of the terms.

    Counts do not depend on the subset, so one fit serves all: only each class's total changes.
    """

    def __init__(self, counts: sparse.csr_array, stars: np.ndarray) -> None:
        is_held_out = np.arange(len(stars)) % SEARCH_HOLDS_OUT_EVERY == 0
        model = MultinomialNB().fit(counts[~is_held_out], stars[~is_held_out])
        self.log_prior = model.class_log_prior_[:, None]
        self.smoothed = model.feature_count_ + model.alpha
        self.counts = counts[is_held_out].T.toarray()
        self.is_true_class = model.classes_[:, None] == stars[is_held_out]

    def after_moving(self, is_chosen: np.ndarray, terms: np.ndarray) -> np.ndarray:
        """The loss if each of `terms` alone were added to the chosen, or dropped from them."""
        smoothed, counts = self.smoothed[:, is_chosen], self.counts[is_chosen]
        scores = self.log_prior + np.log(smoothed) @ counts
        totals, lengths = smoothed.sum(axis=1), counts.sum(axis=0)
        losses = []
        for term in terms:
            sign = -1 if is_chosen[term] else 1
            moved = sign * self.counts[term]
            joint = scores + np.outer(np.log(self.smoothed[:, term]), moved)
            joint -= np.outer(np.log(totals + sign * self.smoothed[:, term]), lengths + moved)
            losses.append(-special.log_softmax(joint, axis=0)[self.is_true_class].sum())
        return np.array(losses)
