"""Tableau: one extract that holds every table, with the keys that relate them."""

import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from duckdb import DuckDBPyRelation

from starhouse.errors import StarhouseError
from starhouse.export import files
from starhouse.export.tables import KEYS
from starhouse.warehouse import identifier, literal

FILE = "starhouse.hyper"
HYPER_TYPES = {"VARCHAR": "text", "DOUBLE": "double precision"}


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
            if name != owner and key in table.columns:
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
            for name, table in tables.items():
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
