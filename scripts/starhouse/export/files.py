"""Parquet and CSV: a file for each table, streamed by DuckDB."""

from collections.abc import Mapping
from pathlib import Path

from duckdb import DuckDBPyRelation

from starhouse import spreadsheet
from starhouse.stores.frames import write_relation


def write_parquet(tables: Mapping[str, DuckDBPyRelation], folder: Path) -> list[str]:
    for name, table in tables.items():
        write_relation(table, folder / f"{name}.parquet")
    return []


def write_csv(tables: Mapping[str, DuckDBPyRelation], folder: Path) -> list[str]:
    for name, table in tables.items():
        spreadsheet.without_formulas(table).to_csv(str(folder / f"{name}.csv"), header=True)
    return []
