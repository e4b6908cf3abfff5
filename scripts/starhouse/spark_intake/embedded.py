"""Run staging's SQL on one piece or batch, in a DuckDB that lasts only as long as that."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa

from starhouse.warehouse import BATCH_ROWS, OFFLINE

NO_FIELDS = "select 0 as file_number where false"


@contextmanager
def connect(piece: bytes = b"") -> Iterator[duckdb.DuckDBPyConnection]:
    """A database whose variable `piece` names a file of those bytes. A Spark task has one core."""
    with (
        tempfile.TemporaryDirectory(prefix="starhouse-") as folder,
        duckdb.connect(config=OFFLINE | {"threads": 1, "temp_directory": folder}) as connection,
    ):
        path = Path(folder, "piece")
        path.write_bytes(piece)
        connection.execute("set TimeZone = 'UTC'")
        connection.execute("set enable_progress_bar = false")
        connection.execute("set variable piece = ?", [str(path)])
        yield connection


def ask(query: str, piece: bytes) -> list[str]:
    """A query's rows, each as JSON."""
    with connect(piece) as connection:
        rows = connection.sql(f"select to_json(found) from ({query}) as found").fetchall()
    return [row for (row,) in rows]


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
    query: str, fields: str, placing: str, number: int, piece: bytes
) -> Iterator[pa.RecordBatch]:
    """A base table's rows for one piece, with the piece's number and the positions it takes up."""
    with connect(piece) as connection:
        connection.execute(f"create view piece_fields as {fields}")
        [(split,)] = connection.execute(f"create table base as {query}").fetchall()
        connection.execute(placing)
        [(unsplit,)] = connection.sql("select count(*) from unsplit_rows").fetchall()
        rows = connection.sql(_with_piece("base", number, split + unsplit))
        yield from rows.to_arrow_reader(BATCH_ROWS)


def load_schema(query: str) -> pa.Schema:
    with connect() as connection:
        connection.execute(f"create view piece_fields as {NO_FIELDS}")
        return connection.sql(_with_piece(f"({query})", 0, 0)).to_arrow_table().schema


def _with_piece(table: str, number: int, rows: int) -> str:
    return f"select *, {number}::bigint as piece, {rows}::bigint as piece_rows from {table}"
