"""What a warehouse remembers of the build that made it."""

from dataclasses import dataclass, field
from typing import Any

import duckdb
import yaml

from starhouse.errors import StarhouseError
from starhouse.stores.sources import Source, as_source

MODEL = "int_build_record"
NEWEST_FORMAT = 1


@dataclass(frozen=True)
class Record:
    """The sources and dbt vars of a build. No sources means the demo."""

    sources: list[Source] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)


def read(connection: duckdb.DuckDBPyConnection) -> Record | None:
    """The record of a warehouse, or None for a database that Starhouse has not built in."""
    try:
        [(format_version, working_folder, sources, options)] = connection.sql(
            f"select format_version, working_folder, sources, options from intermediate.{MODEL}"
        ).fetchall()
    except duckdb.CatalogException:
        return None
    if format_version > NEWEST_FORMAT:
        raise StarhouseError("A newer Starhouse built this warehouse. Upgrade to rebuild it.")
    paths = [as_source(source, working_folder) for source in yaml.safe_load(sources)]
    return Record(paths, yaml.safe_load(options))
