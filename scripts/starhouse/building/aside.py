"""Build in a hidden folder beside the warehouse, so that only a whole, tested file replaces it."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import duckdb

from starhouse import scratch, warehouse
from starhouse.building import failures, record
from starhouse.errors import StarhouseError

Relation = tuple[str, str]

# Everything a user can make in a database, as kind, schema and name.
OBJECTS = """
select 'table', schema_name, table_name from duckdb_tables() where not temporary
union all select 'view', schema_name, view_name from duckdb_views() where not internal
union all select 'macro', schema_name, function_name from duckdb_functions() where not internal
union all select 'type', schema_name, type_name from duckdb_types() where not internal
union all select 'sequence', schema_name, sequence_name from duckdb_sequences()
union all select 'schema', schema_name, '' from duckdb_schemas() where not internal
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
        if target.exists():
            # Opening for writing finds every other user of the file, and folds in its log.
            with warehouse.connect(target, read_only=False) as connection:
                self.stored = record.read(connection)
                self._objects = connection.sql(OBJECTS).fetchall()
            self._holds.enter_context(warehouse.connect(target))

    def start(self, models: set[Relation], keep_models: bool) -> None:
        """Start from all that the user made in the warehouse, and from its models if asked."""
        if self.target.stem.lower() in {schema for schema, _ in models} - {"main"}:
            raise StarhouseError(
                f"DuckDB would confuse {self.target.name} with the schema of that name. "
                "Give the warehouse another name."
            )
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
        # Closing any handle on a file drops the process's locks on it, so take the hold anew.
        self._holds.close()
        shutil.copyfile(self.target, self.path)
        self._holds.enter_context(warehouse.connect(self.target))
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
            shutil.copymode(self.target, self.path)
        self._holds.close()
        # A log left by a deleted warehouse would be replayed into the new one.
        Path(f"{self.target}.wal").unlink(missing_ok=True)
        self.path.replace(self.target)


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
