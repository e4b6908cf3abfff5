"""Read a warehouse and its next version side by side, each under a name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from starhouse import warehouse

MEMORY = "1500MB"  # as in profiles.yml


@contextmanager
def attached(
    scratch: Path, memory: str | None = None, **paths: Path
) -> Iterator[duckdb.DuckDBPyConnection]:
    """Of those that exist. Attaching, unlike connecting, suits a reader in this process too."""
    memory = memory or os.environ.get("STARHOUSE_MEMORY") or MEMORY
    settings = {"temp_directory": str(scratch / "spilled"), "memory_limit": memory}
    with duckdb.connect(config=warehouse.OFFLINE | settings) as connection:
        warehouse.hide_progress(connection)
        for name, path in paths.items():
            if path.exists():
                warehouse.attach(connection, path, name)
        yield connection
