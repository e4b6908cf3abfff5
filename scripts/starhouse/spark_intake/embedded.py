"""Run staging's SQL on one piece or batch, in a DuckDB that lasts only as long as that."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa

from starhouse.warehouse import BATCH_ROWS, OFFLINE, hide_progress

NO_ROWS = "select 0 as file_number where false"


@contextmanager
def connect(piece: bytes = b"") -> Iterator[duckdb.DuckDBPyConnection]:
    """A database whose variable `piece_path` names a file of those bytes. A task has one core."""
    with (
        tempfile.TemporaryDirectory(prefix="starhouse-") as folder,
        duckdb.connect(config=OFFLINE | {"threads": 1, "temp_directory": folder}) as connection,
    ):
        path = Path(folder, "piece")
        path.write_bytes(piece)
        connection.execute("set TimeZone = 'UTC'")
        hide_progress(connection)
        connection.execute("set variable piece_path = ?", [str(path)])
        yield connection


def row_by_row(query: str, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    with connect() as connection:
        for batch in batches:
            connection.register("given_rows", pa.table(batch))
            yield from connection.sql(query).to_arrow_reader(BATCH_ROWS)


def row_by_row_schema(query: str, given: pa.Schema) -> pa.Schema:
    with connect() as connection:
        connection.register("given_rows", given.empty_table())
        return connection.sql(query).to_arrow_table().schema


def load(
    query: str, rows: str, afterwards: str, piece: bytes, variables: Mapping[str, int]
) -> Iterator[pa.RecordBatch]:
    """A base table's rows for one piece, which the query `rows` reads."""
    with connect(piece) as connection:
        for name, value in variables.items():
            connection.execute(f"set variable {name} = {value}")
        connection.execute(f"create view piece_rows as {rows}")
        connection.execute(f"create table base as {query}")
        if afterwards:
            connection.execute(afterwards)
        yield from connection.table("base").to_arrow_reader(BATCH_ROWS)


def load_schema(query: str) -> pa.Schema:
    with connect() as connection:
        connection.execute(f"create view piece_rows as {NO_ROWS}")
        return connection.sql(query).to_arrow_table().schema
