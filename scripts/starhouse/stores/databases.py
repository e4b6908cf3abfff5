"""Stream tables of DuckDB, SQLite and PostgreSQL into Parquet, through their makers' libraries."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from starhouse import warehouse
from starhouse.errors import StarhouseError
from starhouse.stores import frames
from starhouse.stores.addresses import Address
from starhouse.warehouse import identifier

MOST_NAMED = 20
CONNECT_SECONDS = 15

# Each lists the tables and views: schema, name, and whether the name alone finds it.
DUCKDB_TABLES = """
select table_schema, table_name, table_schema = 'main' from information_schema.tables
"""
SQLITE_TABLES = r"""
select 'main', name, true from sqlite_master
where type in ('table', 'view') and name not like 'sqlite\_%' escape '\'
"""
POSTGRESQL_TABLES = """
select nspname, relname, pg_table_is_visible(pg_class.oid)
from pg_class join pg_namespace on pg_namespace.oid = relnamespace
where relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
"""
# Any other type, such as uuid, an enum or numeric, is read as the text that PostgreSQL gives it.
POSTGRESQL_COLUMNS = """
select attname, atttypid::regtype::text in (
    'boolean', 'smallint', 'integer', 'bigint', 'double precision', 'text', 'character varying',
    'bytea', 'text[]', 'character varying[]', 'integer[]',
    'date', 'timestamp without time zone', 'timestamp with time zone'
), atttypid::regtype::text ~ '^(date|timestamp)[^[]*$'
from pg_attribute
where attrelid = $1::regclass and attnum > 0 and not attisdropped
order by attnum
"""


@dataclass
class Database:
    tables: list[tuple[str, str, bool]]
    copy: Callable[[str, Path], None]  # a table, by its name in SQL, into a Parquet file


def is_database(source: Path | str) -> bool:
    if isinstance(source, str):
        return Address(source).scheme == "postgresql"
    return source.is_file() and _opener(source) is not None


def copy_tables(
    source: Path | str, asked: Sequence[str], new_path: Callable[[], Path]
) -> Iterator[tuple[str, Path]]:
    """The name and the copy of each table asked for. A lone table need not be named."""
    opener: Any = _postgresql if isinstance(source, str) else _opener(source)
    with opener(source) as database:
        for schema, name in _chosen(database.tables, asked, source):
            path = new_path()
            database.copy(f"{identifier(schema)}.{identifier(name)}", path)
            yield name, path


def _opener(file: Path) -> Any:
    with file.open("rb") as content:
        start = content.read(16)
    return _sqlite if start == b"SQLite format 3\0" else _duckdb if start[8:12] == b"DUCK" else None


def _chosen(
    tables: list[tuple[str, str, bool]], asked: Sequence[str], source: Path | str
) -> list[tuple[str, str]]:
    if not tables:
        raise StarhouseError(f"{source} has no tables.")
    if not asked and len(tables) == 1:
        return [tables[0][:2]]
    names = sorted(name if is_near else f"{schema}.{name}" for schema, name, is_near in tables)
    listed = ", ".join(names[:MOST_NAMED]) + (", ..." if len(names) > MOST_NAMED else "")
    if not asked:
        raise StarhouseError(
            f"Say which table of {source} to read, with --table. It has: {listed}."
        )

    def find(wanted: str) -> tuple[str, str]:
        bare = wanted.replace('"', "")
        found = [
            (name != bare.rpartition(".")[2], not is_near, schema, name)
            for schema, name, is_near in tables
            if bare.lower() in (name.lower(), f"{schema}.{name}".lower())
        ]
        best = [each[2:] for each in found if each[:2] == min(found)[:2]]
        if not best:
            raise StarhouseError(f"{source} has no table named {wanted}. It has: {listed}.")
        if len(best) > 1:
            choices = " or ".join(map(".".join, sorted(best)))
            raise StarhouseError(f"{source} has several tables named {wanted}. Choose {choices}.")
        return best[0]

    return list(dict.fromkeys(map(find, asked)))


@contextmanager
def _duckdb(file: Path) -> Iterator[Database]:
    with warehouse.connect(file) as connection:
        [(catalog,)] = connection.sql("select current_database()").fetchall()

        def copy(table: str, path: Path) -> None:
            frames.write(connection.sql(f"from {identifier(catalog)}.{table}"), path)

        try:
            yield Database(connection.sql(DUCKDB_TABLES).fetchall(), copy)
        except duckdb.Error as error:
            raise StarhouseError(f"{file} could not be read: {error}") from None


@contextmanager
def _sqlite(file: Path) -> Iterator[Database]:
    """Any cell of SQLite may hold any type, so all are read as text, like a CSV file's."""
    import pyarrow as pa

    def copy(table: str, path: Path) -> None:
        names = [
            name for name, *_ in connection.execute(f"select * from {table} limit 0").description
        ]
        cells = (
            f"iif(typeof({column}) = 'blob', hex({column}), cast({column} as text))"
            for column in map(identifier, names)
        )
        cursor = connection.execute(f"select {', '.join(cells)} from {table}")
        schema = pa.schema((name, pa.large_string()) for name in names)
        parts = iter(lambda: cursor.fetchmany(frames.ROW_GROUP_ROWS), [])
        batches = (pa.record_batch(list(zip(*rows, strict=True)), schema) for rows in parts)
        frames.write(pa.RecordBatchReader.from_batches(schema, batches), path)

    try:
        with closing(
            sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)
        ) as connection:
            yield Database(connection.execute(SQLITE_TABLES).fetchall(), copy)
    except sqlite3.Error as error:
        raise StarhouseError(f"{file} could not be read: {error}") from None


@contextmanager
def _postgresql(uri: str) -> Iterator[Database]:
    import pyarrow as pa

    try:
        from adbc_driver_postgresql import dbapi
    except ImportError:
        raise StarhouseError(
            "PostgreSQL needs a driver. Install it with `pip install adbc-driver-postgresql`."
        ) from None

    def ask(query: str, *parameters: str) -> list[Any]:
        cursor.execute(query, parameters or None)
        return cursor.fetchall()

    def cell(name: str, is_native: bool, is_time: bool) -> str:
        column = identifier(name)
        if is_time:  # Arrow has no infinity
            return f"case when isfinite({column}) then {column} end as {column}"
        return column if is_native else f"{column}::text as {column}"

    def copy(table: str, path: Path) -> None:
        cells = ", ".join(cell(*column) for column in ask(POSTGRESQL_COLUMNS, table))
        cursor.execute(f"select {cells} from {table}")
        frames.write(cursor.fetch_record_batch(), path)
        ask("select 1")  # fails if the stream ended only because the connection did

    address = Address(uri)
    login = address.with_secrets
    if "connect_timeout=" not in login:
        login += f"{'&' if '?' in login else '?'}connect_timeout={CONNECT_SECONDS}"
    try:
        with dbapi.connect(login) as connection, connection.cursor() as cursor:
            yield Database(ask(POSTGRESQL_TABLES), copy)
    except (dbapi.Error, pa.ArrowException, OSError) as error:
        cause = address.scrub(error)
        hint = ". Passwords are not remembered: set PGPASSWORD." * ("no password" in cause)
        raise StarhouseError(f"{address} could not be read: {cause}{hint}") from None
