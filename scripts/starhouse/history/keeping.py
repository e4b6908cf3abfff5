"""Decide which stored files a build keeps, and list them among those that it reads."""

import functools
import os
import uuid
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from starhouse.history import files, kept_rows
from starhouse.history.files import StoredFile
from starhouse.intake import precedents, readings
from starhouse.intake.describing import InputFile
from starhouse.intake.files import walk
from starhouse.intake.surveying import Survey
from starhouse.intake.unpacking import NO_TABLE
from starhouse.stores import frames
from starhouse.stores.sources import Source

COLUMNS = {
    "file_key": pa.int64(),
    "source": pa.string(),
    "read_at": pa.timestamp("us"),
    "is_added": pa.bool_(),
    "is_from_format_1": pa.bool_(),
    "precedent": pa.string(),
    # The Parquet file with the rows of a file that is not read again.
    "kept_rows": pa.string(),
}


def missing(sources: Sequence[Source], stored: Sequence[StoredFile]) -> list[Source]:
    """The sources that have stored rows, and no longer anything to read."""
    known = {file.source for file in stored} | {file.origin for file in stored}
    return [each for each in sources if files.source_text(each) in known and _is_gone(each)]


def _is_gone(source: Source) -> bool:
    if isinstance(source, str):
        return source.startswith(frames.SCHEME) and not isinstance(source, frames.Frame)
    if source.is_dir():
        return all(NO_TABLE.search(file.name) for file in walk(source))
    return not source.exists()


def through_a_refresh(stored: Sequence[StoredFile], gone: Sequence[Source]) -> list[StoredFile]:
    return [file for file in stored if file.is_added or any(map(file.is_under, gone))]


def through_an_addition(stored: Sequence[StoredFile], added: Sequence[Source]) -> list[StoredFile]:
    """All of them. One that the addition was saved over must outlast the next refresh too."""
    return [
        replace(file, is_added=True) if file.is_demo or any(map(file.is_under, added)) else file
        for file in stored
    ]


def listed(
    found: Survey,
    stored: Sequence[StoredFile],
    kept: Sequence[StoredFile],
    engine: str,
    is_demo: bool,
    is_added: bool,
) -> list[dict[str, Any]]:
    """The rows of input_files: the surveyed files, and the kept ones that are not among them.

    They get the names and numbers that one build on all of them would give. `read_at` is when a
    version was first read, which decides between copies of a row if nothing in them does.
    """
    now = datetime.now(UTC).replace(tzinfo=None)
    fingerprint = functools.cache(files.fingerprint)
    first_read = {file.file_key: file.read_at for file in stored}
    earlier = {file.file_key: file for file in kept}
    surveyed = {file.number: _version(file, fingerprint) for file in found.files}
    for row in surveyed.values():
        same = earlier.pop(row["file_key"], None)
        row["read_at"] = first_read.get(row["file_key"], now)
        row["is_added"] = is_added or bool(same and same.is_added)
    rows = [*surveyed.values(), *(asdict(file) | {"is_kept": True} for file in earlier.values())]
    if earlier:
        _name_from_one_folder(rows)
    rows.sort(key=lambda row: (row["file"], row["read_at"]))
    for number, row in enumerate(rows, start=1):
        row["file_number"] = number

    settled = {surveyed[number]["file_number"]: each for number, each in precedents.of(found)}
    found.values = {surveyed[number]["file_number"]: each for number, each in found.values.items()}
    for file in found.files:
        file.number = surveyed[file.number]["file_number"]
    read = {
        row["file_number"]: row for row in readings.as_table(found, engine, is_demo).to_pylist()
    }
    return [
        {"is_kept": False, "is_from_format_1": False, "precedent": settled.get(row["file_number"])}
        | read.get(row["file_number"], {})
        | row
        for row in rows
    ]


def hand_over(
    connection: duckdb.DuckDBPyConnection,
    staging: str,
    stored: Sequence[StoredFile],
    listed: list[dict[str, Any]],
    engine: str,
    scratch: Path,
) -> pa.Table:
    """Copy the kept files' rows out of that schema, and return input_files, which says where to."""
    paths = kept_rows.write_kept(connection, staging, stored, listed, engine, scratch)
    rows = [
        row | {"kept_rows": paths.get(row["entity"]) if row["is_kept"] else None} for row in listed
    ]
    return pa.Table.from_pylist(rows, pa.schema([*readings.SCHEMA, *COLUMNS.items()]))


def is_in_place(file: StoredFile) -> bool:
    """Whether the user's file still is this version, as far as can be told."""
    origin = Path(file.origin)
    if not (origin.is_absolute() and origin.is_file()):
        return False
    place = (file.origin, files.member(file.file, file.origin))
    return file.is_from_format_1 or file.file_key == files.key(place, files.fingerprint(origin))


def _version(file: InputFile, fingerprint: Callable[[Path], str]) -> dict[str, Any]:
    """A file is known by its place and its content. One that is saved over is another."""
    origin, content = str(file.origin), None
    place: object = (origin, files.member(file.name, origin))
    if isinstance(file.source, frames.Frame):
        place = (file.name, file.business)
    if file.table and file.table.head_of:  # the rest of it has not been seen
        content = uuid.uuid4().hex
    elif file.table:
        is_local = isinstance(file.origin, Path) and not file.unpacked.is_table
        content = fingerprint(Path(origin if is_local else file.table.path))
    return {
        "file_key": files.key(place, content),
        "file": file.name,
        "origin": origin,
        "source": files.source_text(file.source),
    }


def _name_from_one_folder(rows: Collection[dict[str, Any]]) -> None:
    local = [row for row in rows if Path(row["origin"]).is_absolute()]
    given = {
        Path(row["origin"]).parent if row["source"] == row["origin"] else Path(row["source"])
        for row in local
    }
    if len({each.anchor for each in given}) != 1:
        return
    root = os.path.commonpath(given)
    for row in local:
        inside = files.member(row["file"], row["origin"])
        row["file"] = Path(row["origin"], *inside).relative_to(root).as_posix()
