"""The files whose rows a warehouse stores, as staging.input_files lists them."""

import hashlib
import os
from dataclasses import dataclass, field, fields
from datetime import datetime
from pathlib import Path, PurePath
from typing import Any

import duckdb

from starhouse import warehouse
from starhouse.stores.sources import Source, as_origin

ENTITIES = ("reviews", "businesses", "users")
SAMPLE_BYTES = 1 << 20
MOST_SAMPLES = 64


@dataclass(frozen=True)
class StoredFile:
    """One version of a file or a sheet. `origin` is the user's file, and `source` what was given.

    The rows of an added file stay until it is dropped. Any other follows its source.
    """

    file_number: int
    file_key: int
    file: str
    origin: str
    source: str
    entity: str | None
    read_at: datetime
    is_added: bool = False
    is_demo: bool = False
    is_from_format_1: bool = False
    layout: str | None = None
    note: str | None = None
    header_rows: int = 0
    header: list[dict[str, Any]] = field(default_factory=list)
    precedent: str | None = None

    def is_under(self, source: Source) -> bool:
        return PurePath(self.origin).is_relative_to(as_origin(source))


def read(connection: duckdb.DuckDBPyConnection, staging: str) -> list[StoredFile]:
    if "file_key" not in warehouse.columns(connection, f"{staging}.input_files"):
        return []
    names = ", ".join(each.name for each in fields(StoredFile))
    query = f"select {names} from {staging}.input_files order by file_number"
    return [StoredFile(*row) for row in connection.sql(query).fetchall()]


def source_text(source: Source) -> str:
    return os.path.normpath(source) if isinstance(source, Path) else str(source)


def member(name: str, origin: str) -> tuple[str, ...]:
    """The end of a name, which leads from the user's file to a sheet or a file inside it."""
    parts, path = tuple(name.split("/")), PurePath(origin).parts
    outer = (count for count in range(len(parts), 0, -1) if parts[:count] == path[-count:])
    return parts[next(outer, 0) :]


def key(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8]) >> 1


def fingerprint(path: Path) -> str:
    """Of a file's size and content. Of a file of over 64 MB, evenly spread samples are read, and
    the time of saving stands for the rest."""
    size = path.stat().st_size
    step = max(SAMPLE_BYTES, size // MOST_SAMPLES)
    saved = path.stat().st_mtime_ns if step > SAMPLE_BYTES else ""
    digest = hashlib.sha256(f"{size}{saved}".encode())
    with path.open("rb") as file:
        for start in [*range(0, size, step), max(0, size - SAMPLE_BYTES)]:
            file.seek(start)
            digest.update(file.read(SAMPLE_BYTES))
    return digest.hexdigest()
