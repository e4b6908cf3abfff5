"""Build in a hidden folder beside the warehouse, so that only a whole, tested file replaces it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import duckdb

from starhouse import scratch, warehouse
from starhouse.building import attaching, failures, ownership, record
from starhouse.errors import StarhouseError

Relation = tuple[str, str]

# Everything a user can make in a database, as kind, schema and name.
OBJECTS = """
select kind, schema_name, name from (
    select 'table', database_name, schema_name, table_name from duckdb_tables()
    union all select 'view', database_name, schema_name, view_name from duckdb_views()
    where not internal
    union all select 'macro', database_name, schema_name, function_name from duckdb_functions()
    where not internal
    union all select 'type', database_name, schema_name, type_name from duckdb_types()
    where not internal
    union all select 'sequence', database_name, schema_name, sequence_name from duckdb_sequences()
    union all select 'schema', database_name, schema_name, '' from duckdb_schemas()
    where not internal
) as objects (kind, database_name, schema_name, name)
where database_name = current_database()
"""


class Aside:
    """The next version of a warehouse file, while it is being built."""

    engine = "duckdb"

    def __init__(self, target: Path, folder: Path, holds: ExitStack) -> None:
        self.target = target
        self.folder = folder
        # DuckDB names a database after its file, and a schema of that name would be ambiguous.
        self.path = folder / "starhouse.duckdb"
        self.stored: record.Record | None = None
        self._objects: list[tuple[str, str, str]] = []
        self._holds = holds
        self._version: tuple[int, ...] | None = None
        if not target.exists():
            return
        if not os.access(target, os.W_OK):
            raise StarhouseError(f"{target} is read-only, so it cannot be rebuilt.")
        # Opening for writing folds in a log that a crash left. It also finds any reader, which
        # only on Windows stands in the way of the swap.
        if os.name == "nt" or Path(f"{target}.wal").exists():
            warehouse.connect(target, read_only=False).close()
        with self.reading() as connection:
            connection.execute("use stored")
            self.stored = record.read(connection, target)
            self._objects = connection.sql(OBJECTS).fetchall()
            self._version = _version(target)

    @contextmanager
    def reading(self, memory: str | None = None) -> Iterator[duckdb.DuckDBPyConnection]:
        """A connection to the warehouse as `stored`, and to its next version as `new`."""
        self._holds.close()
        paths = {"stored": self.target, "new": self.path}
        with attaching.attached(self.folder, memory, **paths) as connection:
            yield connection
        self._hold()

    def _hold(self) -> None:
        """Keep writers out. Closing any handle on a file drops the process's locks on it."""
        self._holds.close()
        self._holds.enter_context(attaching.attached(self.folder, stored=self.target))

    def start(self, models: set[Relation], keep_models: bool) -> None:
        """Start from all that the user made in the warehouse, and from its models if asked."""
        if self.target.stem.lower() in {schema for schema, _ in models} - {"main"}:
            raise StarhouseError(
                f"DuckDB would confuse {self.target.name} with the schema of that name. "
                "Give the warehouse another name."
            )
        models = models | (self.stored.outdated_models if self.stored else set())
        built = [
            (kind, schema, name)
            for kind, schema, name in self._objects
            if kind in ("table", "view") and (schema.lower(), name.lower()) in models
        ]
        if built and self.stored is None and not self._holds_a_failed_run(built):
            _, schema, name = built[0]
            raise StarhouseError(
                f"{self.target} is not a Starhouse warehouse, and a build would replace its "
                f"{schema}.{name}. Rename that, or name another file with --warehouse."
            )
        ours = {*built, *(("schema", schema, "") for schema, _ in models)}
        if not self._objects or (ours.issuperset(self._objects) and not keep_models):
            return
        # A copy keeps constraints, indexes, macros and sequences as no export would.
        shutil.copyfile(self.target, self.path)
        self._hold()
        if not keep_models:
            with warehouse.connect(self.path, read_only=False) as connection:
                for kind, schema, name in built:
                    connection.execute(f'drop {kind} "{schema}"."{name}"')

    @staticmethod
    def _holds_a_failed_run(built: list[tuple[str, str, str]]) -> bool:
        """Plain dbt, stopped by bad input, leaves no record and only Starhouse's inner models."""
        return all(schema != "main" for _, schema, _ in built)

    def swap_in(self) -> None:
        # dbt ignores a failure to fold the log into the file, as on a full disk.
        with warehouse.connect(self.path, read_only=False) as connection:
            connection.execute("checkpoint")
        if self.target.exists():
            is_changed = _version(self.target) != self._version
            if is_changed or Path(f"{self.target}.wal").exists():
                raise StarhouseError(
                    f"Another program changed {self.target} during the build. Build again."
                )
            ownership.copy_access(self.target, self.path)
        self._holds.close()
        # A log left by a deleted warehouse would be replayed into the new one.
        Path(f"{self.target}.wal").unlink(missing_ok=True)
        self.path.replace(self.target)


def _version(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def beside(target: Path) -> Iterator[Aside]:
    """Keep other builds and writers away from a warehouse, and clear up however the build ends."""
    target = target.resolve()
    if target.is_dir() or not target.parent.is_dir():
        raise StarhouseError(
            f"The warehouse must be a file in an existing folder, not {target}. "
            "For a folder of Parquet, add --engine spark."
        )
    folder = target.with_name(f".{target.name}.build")
    busy = f"Another build of {target} is running. Let it finish."
    with scratch.exclusive(folder, busy), ExitStack() as holds:
        try:
            yield Aside(target, folder, holds)
        except duckdb.Error as error:
            raise StarhouseError(failures.shorten(str(error))) from error
