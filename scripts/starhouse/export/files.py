"""Parquet and CSV: a file for each table, streamed by DuckDB."""

from collections.abc import Mapping
from pathlib import Path

from duckdb import DuckDBPyRelation

from starhouse import spreadsheet
from starhouse.warehouse import identifier

# A row group is held in memory on every core, and review text makes rows wide.
ROW_GROUP_ROWS = 50_000


def write_parquet(tables: Mapping[str, DuckDBPyRelation], folder: Path) -> list[str]:
    for name, table in tables.items():
        # DuckDB would write a hugeint, which is what a sum of integers is, as a double.
        cells = (
            f"cast({column} as decimal(38, 0)) as {column}" if kind == "HUGEINT" else column
            for column, kind in zip(map(identifier, table.columns), table.types, strict=True)
        )
        table.project(", ".join(cells)).to_parquet(
            str(folder / f"{name}.parquet"), row_group_size=ROW_GROUP_ROWS
        )
    return []


def write_csv(tables: Mapping[str, DuckDBPyRelation], folder: Path) -> list[str]:
    for name, table in tables.items():
        spreadsheet.without_formulas(table).to_csv(str(folder / f"{name}.csv"), header=True)
    return []
