"""What a warehouse remembers of the build that made it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import duckdb
import yaml

from starhouse import warehouse
from starhouse.errors import StarhouseError
from starhouse.history import files, format_1
from starhouse.history.files import StoredFile
from starhouse.stores.sources import Source, as_source

MODEL = "int_build_record"
NEWEST_FORMAT = 2


@dataclass(frozen=True)
class Record:
    """The sources that a refresh reads again, the dbt vars, and the files whose rows are stored."""

    sources: list[Source] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    files: list[StoredFile] = field(default_factory=list)
    # When it was built, if it has yet to be upgraded.
    format_1_built_at: datetime | None = None
    # The schema and name of the models of an earlier release, which are not the user's to keep.
    outdated_models: set[tuple[str, str]] = field(default_factory=set)

    @property
    def is_demo(self) -> bool:
        return not self.sources and not any(file.is_added for file in self.files)


def read(connection: duckdb.DuckDBPyConnection, path: Path) -> Record | None:
    """The record of a warehouse, or None for a database that Starhouse has not built in."""
    rows = []
    if warehouse.columns(connection, f"intermediate.{MODEL}"):
        rows = warehouse.select(connection, f"from intermediate.{MODEL}")
    if any(row["format_version"] > NEWEST_FORMAT for row in rows):
        raise StarhouseError("A newer Starhouse built this warehouse. Upgrade to rebuild it.")
    stored = files.read(connection, "staging")
    has_format_1 = bool(warehouse.columns(connection, "staging.input_columns"))
    if not (rows or stored or has_format_1):
        return None
    # Plain dbt leaves no record if it runs only some models, and no sources if it is given none.
    [row] = rows or [{"working_folder": "", "sources": "[]", "options": "{}"}]
    followed = dict.fromkeys(file.source for file in stored if not (file.is_added or file.is_demo))
    given = yaml.safe_load(row["sources"]) or followed
    sources = [as_source(source, row["working_folder"]) for source in given]
    options = yaml.safe_load(row["options"])
    outdated = format_1.models() if has_format_1 else set()
    if stored or not has_format_1:
        return Record(sources, options, stored, outdated_models=outdated)
    written = path / "staging" / "input_files" if path.is_dir() else path
    built_at = datetime.fromtimestamp(int(written.stat().st_mtime), UTC).replace(tzinfo=None)
    stored = format_1.files(connection, "staging", sources, built_at)
    return Record(sources, format_1.tied_options(options, stored), stored, built_at, outdated)
