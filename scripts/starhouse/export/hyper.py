"""Tableau: one extract that holds every table, with the keys that relate them."""

import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from duckdb import DuckDBPyRelation
from duckdb.sqltypes import DuckDBPyType

from starhouse.errors import StarhouseError
from starhouse.export import files
from starhouse.export.tables import KEYS, LOGS
from starhouse.warehouse import identifier, literal

FILE = "starhouse.hyper"
HYPER_TYPES = {"VARCHAR": "text", "DOUBLE": "double precision", "BLOB": "bytea"}
SHARED = ("boolean", "smallint", "integer", "bigint", "double", "date", "time", "timestamp", "blob")
# What to store in place of the types that Hyper lacks. Any other, such as a list, becomes text.
NEAREST = {
    **{kind: kind for kind in (*SHARED, "timestamp with time zone")},
    **dict.fromkeys(["tinyint", "utinyint"], "smallint"),
    **dict.fromkeys(["usmallint", "uinteger"], "bigint"),
    **dict.fromkeys(["timestamp_s", "timestamp_ms", "timestamp_ns"], "timestamp"),
    "float": "double",
}
MOST_DIGITS = 18  # of a decimal that every version of Tableau reads


def storable_type(table: DuckDBPyRelation, column: str, kind: DuckDBPyType) -> str:
    if kind.id not in ("decimal", "hugeint", "uhugeint", "ubigint"):
        return NEAREST.get(kind.id, "varchar")
    # A sum has one of these types, and seldom needs its width.
    narrow = "bigint"
    if kind.id == "decimal":
        scale = int(str(dict(kind.children)["scale"]))
        narrow = f"decimal({MOST_DIGITS}, {min(scale, MOST_DIGITS)})"
    changed = table.filter(f"try_cast({column} as {narrow}) is distinct from {column}")
    return "double" if changed.project("true").limit(1).fetchall() else narrow


def storable(table: DuckDBPyRelation) -> DuckDBPyRelation:
    cells = (
        f"cast({column} as {storable_type(table, column, kind)}) as {column}"
        for column, kind in zip(map(identifier, table.columns), table.types, strict=True)
    )
    return table.project(", ".join(cells))


def create_statement(name: str, table: DuckDBPyRelation) -> str:
    columns = (
        f"{identifier(column)} {HYPER_TYPES.get(str(kind), kind)}"
        + (" not null" if KEYS.get(column) == name else "")
        for column, kind in zip(table.columns, table.types, strict=True)
    )
    return f"create table {identifier(name)} ({', '.join(columns)})"


def key_statements(tables: Mapping[str, DuckDBPyRelation]) -> Iterator[str]:
    for key, owner in KEYS.items():
        if owner not in tables:
            continue
        yield f"alter table {owner} add assumed primary key ({key})"
        for name, table in tables.items():
            if name not in (owner, *LOGS) and key in table.columns:
                yield (
                    f"alter table {identifier(name)} "
                    f"add assumed foreign key ({key}) references {owner} ({key})"
                )


def write(tables: Mapping[str, DuckDBPyRelation], folder: Path) -> list[str]:
    try:
        import tableauhyperapi as hyper
    except ImportError:
        raise StarhouseError(
            "Hyper files need Tableau's library. Install it with `pip install tableauhyperapi`."
        ) from None

    silent = hyper.Telemetry.DO_NOT_SEND_USAGE_DATA_TO_TABLEAU
    try:
        with (
            tempfile.TemporaryDirectory(dir=folder) as parquet,
            hyper.HyperProcess(silent, parameters={"log_config": ""}) as process,
            hyper.Connection(process.endpoint, folder / FILE, hyper.CreateMode.CREATE) as extract,
        ):
            for name, table in zip(tables, map(storable, tables.values()), strict=True):
                files.write_parquet({name: table}, Path(parquet))
                source = Path(parquet, f"{name}.parquet").absolute()
                extract.execute_command(create_statement(name, table))
                # `copy` would refuse a key that Parquet does not declare as never null.
                extract.execute_command(
                    f"insert into {identifier(name)} select * from external({literal(source)})"
                )
                source.unlink()
            for statement in key_statements(tables):
                extract.execute_command(statement)
    except hyper.HyperException as error:
        raise StarhouseError(f"Hyper refused the export: {error.main_message}") from error
    return []
