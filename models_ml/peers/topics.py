"""What each business's reviews are about: how many of them use each of the commonest terms.

Complaints are left out. Otherwise a problem would choose peers that share it, and so hide itself.
"""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from models_ml.compiled import kernel, to_numpy
from models_ml.insights.number_sets import unpack
from models_ml.insights.vocabulary import TONES

COMPLAINT = 0
# The more businesses there are, the fewer terms each is described by.
MOST_CELLS, FEWEST_TERMS, MOST_TERMS = 2**25, 128, 2000
# A likeness counts for half when the business with fewer reviews has this many.
HALF_RELIABLE = 3


def tally_topics(keys: np.ndarray, batches: Iterable[pa.RecordBatch]) -> np.ndarray:
    """A row for each of the sorted business `keys`: its terms' counts, and last its reviews'."""
    term_count = np.clip(MOST_CELLS // max(len(keys), 1), FEWEST_TERMS, MOST_TERMS)
    counts = np.zeros((len(keys), term_count + 1), np.int16)
    for reviews in batches:
        rows = np.searchsorted(keys, to_numpy(reviews["business_key"], 0))
        _tally(rows, *unpack(reviews["terms"]), counts)
    return counts


class Topics:
    """Compares businesses by the counts of `tally_topics`."""

    def __init__(self, counts: np.ndarray) -> None:
        self._counts = counts
        reviews = counts[:, -1].astype(float)
        everyone = np.arange(len(counts))
        # The terms that two different reviews of a business share, on average. A review paired
        # with itself would make a business with few reviews seem unlike every other.
        shared = _dots(counts, everyone, everyone) - counts[:, :-1].sum(axis=1)
        self._lengths = reviews * np.sqrt(shared / np.maximum(reviews * (reviews - 1), 1))
        self._reviews = np.where(shared > 0, reviews, 0)

    def likeness(self, ours: np.ndarray, theirs: np.ndarray, usual: np.ndarray) -> np.ndarray:
        """The cosine of each pair's term frequencies, shrunk toward `usual` on few reviews."""
        lengths = np.maximum(self._lengths[ours] * self._lengths[theirs], 1)
        cosines = np.minimum(_dots(self._counts, ours, theirs) / lengths, 1)
        reviews = np.minimum(self._reviews[ours], self._reviews[theirs])
        return usual + (cosines - usual) * reviews / (reviews + HALF_RELIABLE)


@kernel
def _tally(rows: np.ndarray, offsets: np.ndarray, uses: np.ndarray, counts: np.ndarray) -> None:
    term_count = counts.shape[1] - 1
    for review, row in enumerate(rows):
        counts[row, term_count] += 1
        for use in uses[offsets[review] : offsets[review + 1]]:
            if use // TONES < term_count and use % TONES != COMPLAINT:
                counts[row, use // TONES] += 1


def _dots(counts: np.ndarray, ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
    dots = np.empty(len(ours), np.int64)
    _fill_dots(counts, ours, theirs, dots)
    return dots


@kernel
def _fill_dots(counts: np.ndarray, ours: np.ndarray, theirs: np.ndarray, dots: np.ndarray) -> None:
    for pair in range(len(ours)):
        first, second, total = counts[ours[pair]], counts[theirs[pair]], 0
        for term in range(len(first) - 1):
            total += first[term] * second[term]
        dots[pair] = total
