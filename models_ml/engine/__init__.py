"""All that the Python dbt models know of the engine: relations to Arrow, and back.

A relation is DuckDB's or Spark's. Beyond these functions, a model may only `filter` it.
"""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

from models_ml.engine import on_duckdb, on_spark
from models_ml.engine.batches import BATCH_ROWS, BatchFunction

__all__ = ["BATCH_ROWS", "add_up", "borrow", "map_batches", "map_groups", "to_arrow"]


def to_arrow(relation: Any) -> pa.Table:
    """The whole of a small relation, in no particular order."""
    return _engine(relation).to_arrow(relation)


def map_batches(relation: Any, make: Callable[..., BatchFunction], **arguments: Any) -> Any:
    """Stream a relation of any size through the function `make(**arguments)`, on every core.

    Each process makes the function once, and one gives it an empty batch to learn the result's
    schema. Call this last in a model: on DuckDB, another query would end the stream.
    """
    return _engine(relation).map_batches(relation, partial(make, **arguments))


def map_groups(
    relation: Any, key: str, make: Callable[..., BatchFunction], **arguments: Any
) -> Any:
    """Like `map_batches`, but a batch is sorted by `key` and holds all the rows of its keys."""
    return _engine(relation).map_batches(relation, partial(make, **arguments), key)


def add_up(relation: Any, tally: Callable[[Iterable[pa.RecordBatch]], np.ndarray]) -> np.ndarray:
    """The sum of `tally`, an array of counts of a fixed shape, over a relation's parts."""
    return _engine(relation).add_up(relation, tally)


def borrow(warehouse: str, model: str) -> pa.Table:
    """An intermediate table of another warehouse, which either engine may have built."""
    try:
        return (on_spark if Path(warehouse).is_dir() else on_duckdb).borrow(warehouse, model)
    except (duckdb.Error, OSError) as error:
        raise ValueError(
            f"The text models of {warehouse} cannot be read ({str(error).splitlines()[0]}). "
            "Name another warehouse that Starhouse built, and close it in other programs."
        ) from error


def _engine(relation: Any) -> ModuleType:
    return on_duckdb if isinstance(relation, duckdb.DuckDBPyRelation) else on_spark
