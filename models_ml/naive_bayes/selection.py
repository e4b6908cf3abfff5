"""Choose terms by chi-squared, for the stored model and for the study alike."""

import numpy as np


@np.errstate(invalid="ignore")
def chi_squared(sizes: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """As scikit-learn's `chi2`, from sums: `sizes[c]` reviews use term t `counts[c, t]` times.

    A term that no review uses comes last.
    """
    expected = np.outer(sizes / sizes.sum(), counts.sum(axis=0))
    return np.nan_to_num(((counts - expected) ** 2 / expected).sum(axis=0), nan=-1)


def highest(scores: np.ndarray, count: int) -> np.ndarray:
    """The best columns, in order. Ties go to the later, as in scikit-learn's SelectKBest."""
    return np.sort(np.argsort(scores, kind="stable")[-count:])
