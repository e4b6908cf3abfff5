"""Streams of Arrow batches, as both engines cut them."""

from collections.abc import Callable, Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

BATCH_ROWS = 16_384

BatchFunction = Callable[[pa.RecordBatch], pa.RecordBatch]


def result_schema(function: BatchFunction, schema: pa.Schema) -> pa.Schema:
    return function(pa.RecordBatch.from_pylist([], schema)).schema


def whole_groups(batches: Iterable[pa.RecordBatch], key: str) -> Iterator[pa.RecordBatch]:
    """Cut batches that are sorted by `key` anew, so that no key spans two."""
    held: list[pa.RecordBatch] = []
    for batch in batches:
        last_group = pc.index(batch[key], batch[key][-1]).as_py()
        if last_group > 0:
            yield pa.concat_batches([*held, batch[:last_group]])
            held = []
        held.append(batch[last_group:])
    if held:
        yield pa.concat_batches(held)
