"""Find the warehouse, which is a DuckDB file or a folder that Spark built, and open it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb

from starhouse import folder_warehouse
from starhouse.errors import StarhouseError

ENGINES = ("duckdb", "spark")
DEFAULT = Path("starhouse.duckdb")
BATCH_ROWS = 10_000
OFFLINE: dict[str, str | bool | int | float | list[str]] = {"autoinstall_known_extensions": False}
# DuckDB's words on Unix; on Windows, its own and the system's; and for a file open in this process.
IS_LOCKED = re.compile(
    "Could not set lock|File is already open|used by another process"
    "|different configuration|Unique file handle conflict"
)


def named(option: Path | None) -> Path | None:
    """The warehouse that the user asked for, by option or by environment."""
    variable = os.environ.get("STARHOUSE_WAREHOUSE")
    return option or (Path(variable) if variable else None)


def choose(option: Path | None, engine: str | None = None) -> Path:
    """The warehouse asked for, else a default that has been built, else the demo."""
    engines = [engine] if engine else ENGINES
    usual = (Path(f"{stem}.{suffix}") for stem in (DEFAULT.stem, "demo") for suffix in engines)
    return named(option) or next(filter(Path.exists, usual), Path(f"demo.{engines[0]}"))


def is_folder(path: Path) -> bool:
    """Whether Spark has built there."""
    return bool(folder_warehouse.tables(path))


def find(option: Path | None) -> Path:
    """The warehouse to read."""
    path = choose(option)
    if not (path.is_file() or is_folder(path)):
        raise StarhouseError(
            f"There is no warehouse at {named(option) or DEFAULT}. "
            "Make one with `starhouse build`, or name another with --warehouse."
        )
    return path


def connect(path: Path, read_only: bool = True) -> duckdb.DuckDBPyConnection:
    with _opening(path):
        if not path.is_dir():
            return duckdb.connect(path, read_only=read_only, config=OFFLINE)
        connection = duckdb.connect(config=OFFLINE)
        return connection.execute(f"{_views_of(path, 'memory')}; begin transaction read only")


def attach(connection: duckdb.DuckDBPyConnection, path: Path, name: str) -> None:
    """Let a connection read a warehouse, as the database of that name."""
    with _opening(path):
        if path.is_dir():
            connection.execute(f"attach ':memory:' as {name}; {_views_of(path, name)}")
        else:
            connection.execute(f"attach {literal(path.absolute())} as {name} (read_only)")


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        if IS_LOCKED.search(str(error)):
            raise StarhouseError(
                f"{path} is open in another program. Close it there and try again."
            ) from error
        raise StarhouseError(f"{path} cannot be opened: {error}") from error


@contextmanager
def reading(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection for the product's own queries, which an earlier release's marts may not suit."""
    with connect(path) as connection:
        try:
            yield connection
        except (duckdb.CatalogException, duckdb.BinderException) as error:
            raise StarhouseError(
                f"{path} lacks something that this command shows. Rebuild it with "
                f"`starhouse build`. {str(error).splitlines()[0]}"
            ) from error


def hide_progress(connection: duckdb.DuckDBPyConnection) -> None:
    # In Jupyter without ipywidgets, DuckDB has no bar and refuses even to turn it off.
    with suppress(duckdb.InvalidInputException):
        connection.execute("set enable_progress_bar = false")


def _views_of(folder: Path, database: str) -> str:
    """The SQL that gives a database in memory a described view of each of the folder's tables."""
    statements = []
    for table in folder_warehouse.tables(folder):
        record = folder_warehouse.read_record(table)
        if "view" in record:  # its query is in Spark's dialect
            continue
        schema = f"{database}.{identifier(table.parent.name)}"
        view = f"{schema}.{identifier(table.name)}"
        statements += [
            f"create schema if not exists {schema}",
            f"create view {view} as from {parquet(table)}",
            f"comment on view {view} is {literal(record['description'])}",
            *(
                f"comment on column {view}.{identifier(column['name'])} is {literal(description)}"
                for column in record["columns"]
                if (description := column["description"])
            ),
        ]
    return ";".join(["begin", *statements, "commit"])


def columns(connection: duckdb.DuckDBPyConnection, table: str) -> list[str]:
    """The names of a table's columns. There are none if it does not exist."""
    try:
        return connection.sql(f"from {table}").columns
    except (duckdb.CatalogException, duckdb.BinderException):
        return []


def parquet(table: Path) -> str:
    """What to select from, for a table of a folder."""
    return f"read_parquet({literal(folder_warehouse.parts(table))}, hive_partitioning = false)"


def rows(relation: duckdb.DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    """Stream a relation's rows."""
    for batch in relation.to_arrow_reader(BATCH_ROWS):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


def select(connection: duckdb.DuckDBPyConnection, query: str, **texts: str) -> list[dict[str, Any]]:
    """A query's rows. Each `{name}` in it stands for that text, as a SQL string."""
    # Binding parameters would make DuckDB import pandas, which takes longer than all the queries.
    result = connection.execute(query.format(**{name: literal(t) for name, t in texts.items()}))
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def literal(value: object) -> str:
    """A SQL string, for the statements that take no parameters."""
    return str(duckdb.ConstantExpression(str(value)))


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
