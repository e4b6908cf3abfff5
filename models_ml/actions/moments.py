"""Each subject's regression of stars on complaints, as the sums that determine it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

# Sums arrive in whole points: 0 for one star and 100 for five.
POINTS_PER_STAR = 25


class Moments(NamedTuple):
    """Sums of squares and products, of subjects with the same number of aspects.

    x is a constant and then, for each aspect, 1 where a review complains of it. y is its stars
    above one. The first axis is the subject. `rows` points, for each of its aspects, to a row of
    the input that names the two.
    """

    rows: np.ndarray
    xx: np.ndarray
    xy: np.ndarray
    yy: np.ndarray


def in_order(sums: pa.Table | pa.RecordBatch) -> pa.Table:
    """Rows of int_actions__sums, as `moments` needs them."""
    return pa.table(sums).sort_by([(key, "ascending") for key in ("subject_key", "place")])


def moments(sums: pa.Table) -> Iterator[Moments]:
    """The moments of whole subjects' rows. A pair of aspects without a row never occurs."""
    column = {
        name: sums[name].to_numpy()
        for name in sums.column_names
        if pa.types.is_integer(sums[name].type)
    }
    place, other_place = column["place"], column["other_place"]
    _, firsts, subjects = np.unique(column["subject_key"], return_index=True, return_inverse=True)
    sizes = np.bincount(subjects[place == other_place], minlength=len(firsts))
    for size in np.unique(sizes):
        is_chosen = sizes == size
        rows = np.flatnonzero(is_chosen[subjects])
        local = (np.cumsum(is_chosen) - 1)[subjects[rows]]
        own_rows = rows[place[rows] == other_place[rows]].reshape(-1, size)
        totals = firsts[is_chosen]

        xx = np.zeros((len(totals), size + 1, size + 1))
        xx[local, place[rows] + 1, other_place[rows] + 1] = column["pair_count"][rows]
        xx[:, 0] = np.column_stack([column["review_count"][totals], column["pair_count"][own_rows]])
        xy = np.column_stack([column["point_sum"][totals], column["pair_points"][own_rows]])
        yield Moments(
            rows=own_rows,
            xx=np.maximum(xx, xx.transpose(0, 2, 1)),
            xy=xy / POINTS_PER_STAR,
            yy=column["square_sum"][totals] / POINTS_PER_STAR**2,
        )
