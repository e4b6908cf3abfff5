"""The engine's functions on Spark, where each task is one thread on an executor.

PySpark is optional, so it is imported only where a DataFrame proves it present.
"""

import pickle
import uuid
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from models_ml.engine.batches import BatchFunction, result_schema, whole_groups

# In a worker, which outlives its tasks: the function that it made last.
_made: dict[uuid.UUID, BatchFunction] = {}


def to_arrow(relation: Any) -> pa.Table:
    return relation.toArrow()


def map_batches(relation: Any, make: Callable[[], BatchFunction], key: str | None = None) -> Any:
    from pyspark import cloudpickle
    from pyspark.sql.functions import xxhash64
    from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema

    schema = from_arrow_schema(result_schema(make(), to_arrow_schema(relation.schema)))
    as_spark_reads = to_arrow_schema(schema)
    # Spark broadcasts a large closure. As bytes, it is unpacked only by a worker's first task.
    job, recipe = uuid.uuid4(), cloudpickle.dumps(make)

    def task(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in whole_groups(batches, key) if key else batches:
            yield _function(job, recipe)(batch).cast(as_spark_reads)

    if key:
        # Not by the key itself: Spark would count on the shuffle of a join on that key, and then
        # drop it on finding one side small enough to broadcast.
        relation = relation.repartition(xxhash64(key)).sortWithinPartitions(key)
    return relation.mapInArrow(task, schema)


def add_up(relation: Any, tally: Callable[[Iterable[pa.RecordBatch]], np.ndarray]) -> np.ndarray:
    def task(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        counts = tally(batches)
        cells = np.flatnonzero(counts)
        yield pa.record_batch({"cell": cells, "amount": counts.flat[cells].astype(np.int64)})

    parts = relation.mapInArrow(task, "cell bigint, amount bigint")
    sums = to_arrow(parts.groupBy("cell").sum("amount"))
    total = tally([])
    total.flat[sums["cell"].to_numpy()] = sums["sum(amount)"].to_numpy()
    return total


def borrow(warehouse: str, model: str) -> pa.Table:
    return pq.read_table(Path(warehouse, "intermediate", model))


def _function(job: uuid.UUID, recipe: bytes) -> BatchFunction:
    if job not in _made:
        _made.clear()
        _made[job] = pickle.loads(recipe)()
    return _made[job]
