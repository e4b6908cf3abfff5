"""The fitted star model as a table: a row for each fold's model, then a row for each term."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.text.folds import STARS

THRESHOLDS = len(STARS) - 1
# A text has a score for each threshold, one from the lexicon alone, and one for three stars.
LEXICON_SCORE, MIDDLE_SCORE, SCORES = range(THRESHOLDS, THRESHOLDS + 3)
# What a prediction rests on, from most to least informed.
MODEL, LEXICON, BASE_RATE = "model", "lexicon", "base_rate"

SCHEMA = pa.schema(
    {
        "fold": pa.int32(),
        "basis": pa.string(),
        "review_count": pa.int32(),
        "held_out_correlation": pa.float64(),
        "biases": pa.list_(pa.float64()),
        "calibration": pa.list_(pa.float64()),
        "base_rate": pa.list_(pa.float64()),
        "term": pa.large_string(),
        "is_familiar": pa.bool_(),
        # By fold, then by score.
        "weights": pa.list_(pa.float32()),
    }
)


class FoldModel(NamedTuple):
    fold: int
    basis: str
    review_count: int
    held_out_correlation: float | None
    biases: np.ndarray
    calibration: np.ndarray
    base_rate: np.ndarray


def to_table(
    terms: pa.LargeStringArray,
    review_counts: np.ndarray,
    is_familiar: np.ndarray,
    weights: np.ndarray,
    models: list[FoldModel],
) -> pa.Table:
    """Terms go commonest first, which keeps the weights that scoring needs most in cache."""
    fold_rows = [
        model._replace(calibration=model.calibration.ravel())._asdict() for model in models
    ]
    order = np.argsort(-review_counts, kind="stable")
    offsets = np.arange(len(terms) + 1, dtype=np.int32) * weights[0].size
    term_rows = pa.table(
        {
            "term": terms.take(order),
            "review_count": review_counts[order].astype(np.int32),
            "is_familiar": is_familiar[order],
            "weights": pa.ListArray.from_arrays(offsets, weights[order].ravel()),
        }
    )
    parts = [pa.Table.from_pylist(fold_rows, SCHEMA), term_rows]
    return pa.concat_tables(parts, promote_options="default")


def stack(lists: pa.ChunkedArray, *shape: int) -> np.ndarray:
    """A column of lists as one array, with `shape` for each row."""
    return pc.list_flatten(lists).to_numpy().reshape(len(lists), *shape)
