"""Write the rows of kept files as Parquet, for the base tables to take in past their parsing."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import duckdb

from starhouse import warehouse
from starhouse.history import format_1
from starhouse.history.files import ENTITIES, StoredFile

# A row group is held in memory while it is written, and review text makes rows wide.
ROW_GROUP_ROWS = 30_000
# Spark's tables have a column for what is built into DuckDB's. New rows count up from 0.
FIRST_KEPT_ROWID = -(2**62)


def write_kept(
    connection: duckdb.DuckDBPyConnection,
    staging: str,
    stored: Sequence[StoredFile],
    listed: list[dict[str, Any]],
    engine: str,
    folder: Path,
) -> dict[str, str]:
    """The file of each entity that has kept rows. They have their files' new numbers."""
    paths = {}
    for entity in ENTITIES:
        table = f"{staging}.base_{entity}"
        wanted = {
            row["file_key"]: row["file_number"]
            for row in listed
            if row["is_kept"] and row["entity"] == entity
        }
        if not wanted or not (columns := warehouse.columns(connection, table)):
            continue
        keys = file_keys(connection, table, stored)
        numbers = {old: wanted[key] for old, key in keys.items() if key in wanted}
        if not numbers:
            continue
        by_old_number = ", ".join(str(numbers.get(old, 0)) for old in range(1, max(numbers) + 1))
        source = table if "file_key" in columns else format_1.base_rows(table, entity, keys)
        query = f"""
            select * replace ([{by_old_number}][file_number] as file_number) from {source}
            where file_number in ({", ".join(map(str, numbers))})
        """
        if engine == "spark":
            query = _with_new_rowids(query, has_rowids="file_key" in columns)
        paths[entity] = str(folder / f"kept_{entity}.parquet")
        write(connection, query, paths[entity])
    return paths


def file_keys(
    connection: duckdb.DuckDBPyConnection, table: str, stored: Sequence[StoredFile]
) -> dict[int, int]:
    """By the numbers in that table, which are not input_files' if a run of plain dbt stopped."""
    if "file_key" not in warehouse.columns(connection, table):
        return {file.file_number: file.file_key for file in stored}
    query = f"select distinct file_number, file_key from {table} where file_key is not null"
    return dict(connection.sql(query).fetchall())


def _with_new_rowids(query: str, has_rowids: bool) -> str:
    """A rejected row's position follows from the rowids, so they keep their order."""
    if has_rowids:
        query = f"select * exclude (rowid) from ({query}) order by rowid"
    return f"select *, {FIRST_KEPT_ROWID} + row_number() over () as rowid from ({query})"


def write(connection: duckdb.DuckDBPyConnection, query: str, path: str) -> None:
    options = f"format parquet, row_group_size {ROW_GROUP_ROWS}"
    connection.execute(f"copy ({query}) to {warehouse.literal(path)} ({options})")
