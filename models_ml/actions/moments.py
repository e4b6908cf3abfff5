"""Each subject's regression of stars on complaints, as the sums that determine it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

# Sums arrive in whole points: 0 for one star and 100 for five.
POINTS_PER_STAR = 25


class Moments(NamedTuple):
    """Centred sums of squares and products, of subjects with the same number of aspects.

    x is 1 where a review complains of an aspect, and y is its stars. The first axis is the subject.
    `rows` points, for each of its aspects, to a row of the input that names the two.
    """

    rows: np.ndarray
    xx: np.ndarray
    xy: np.ndarray
    yy: np.ndarray
    review_count: np.ndarray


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
        pairs = np.zeros((is_chosen.sum(), size, size))
        pairs[local, place[rows], other_place[rows]] = column["pair_count"][rows]
        pairs[local, other_place[rows], place[rows]] = column["pair_count"][rows]
        own_rows = rows[place[rows] == other_place[rows]].reshape(-1, size)

        count = column["review_count"][firsts[is_chosen]]
        total = column["point_sum"][firsts[is_chosen]] / POINTS_PER_STAR
        squares = column["square_sum"][firsts[is_chosen]] / POINTS_PER_STAR**2
        complaints = column["pair_count"][own_rows]
        shares = complaints / count[:, None]
        yield Moments(
            rows=own_rows,
            xx=pairs - complaints[:, :, None] * shares[:, None, :],
            xy=column["pair_points"][own_rows] / POINTS_PER_STAR - shares * total[:, None],
            yy=squares - total**2 / count,
            review_count=count,
        )
