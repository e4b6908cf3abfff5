"""The engine's functions on DuckDB, where a thread for each core shares one stream."""

from collections.abc import Callable, Iterable

import duckdb
import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation

from models_ml.engine.batches import BATCH_ROWS, BatchFunction, result_schema, whole_groups
from models_ml.parallel import map_in_threads


def to_arrow(relation: DuckDBPyRelation) -> pa.Table:
    return relation.to_arrow_table()


def map_batches(
    relation: DuckDBPyRelation, make: Callable[[], BatchFunction], key: str | None = None
) -> pa.RecordBatchReader:
    function = make()
    reader = (relation.order(key) if key else relation).to_arrow_reader(BATCH_ROWS)
    results = map_in_threads(function, whole_groups(reader, key) if key else reader)
    return pa.RecordBatchReader.from_batches(result_schema(function, reader.schema), results)


def add_up(
    relation: DuckDBPyRelation, tally: Callable[[Iterable[pa.RecordBatch]], np.ndarray]
) -> np.ndarray:
    return tally(relation.to_arrow_reader(BATCH_ROWS))


def borrow(warehouse: str, model: str) -> pa.Table:
    with duckdb.connect(warehouse, read_only=True) as connection:
        return to_arrow(connection.table(f"intermediate.{model}"))
