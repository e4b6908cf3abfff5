"""Open one input file as a table, or say why it is passed over."""

import itertools
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from starhouse import project
from starhouse.errors import StarhouseError
from starhouse.intake import delimited, documents, layouts, tables, text_files
from starhouse.intake.layouts import Layout
from starhouse.intake.opening import needs_converting
from starhouse.intake.options import Options
from starhouse.intake.tables import Table
from starhouse.intake.unpacking import Unpacked
from starhouse.intake.vocabulary import plain
from starhouse.stores.sources import Source

JSON_DOCUMENT = re.compile(r"\[\s*([{\[\]]|$)|\{(.*[,{\[])?[ \t\r]*\n")


@dataclass
class InputFile:
    """A file or a sheet. `origin` is the user's file that it is, or that it came out of.

    It is a `Path` only if it lies on this machine. `source` is the DATA that led to it.
    """

    number: int
    unpacked: Unpacked
    origin: PurePath
    source: Source
    options: Options = field(default_factory=Options)
    table: Table | None = None
    layout: Layout = field(default_factory=Layout)
    entity: str | None = None
    business: str | None = None
    notes: list[str] = field(default_factory=list)
    # How a stored file with its header was read.
    precedent: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.unpacked.name

    @property
    def header(self) -> frozenset[str]:
        return frozenset(map(plain, self.table.columns if self.table else ()))


def describe(
    file: InputFile, rows: int, named: Collection[str], new_path: Callable[[], Path]
) -> None:
    """Give a file its table, with a sample of so many rows, and its layout if it is known."""
    if file.unpacked.path is None:
        file.notes.append("not a table")
        return
    path = str(file.unpacked.path)
    for layout in layouts.layouts().values():
        if layout.names_its_folder and file.name.rpartition("/")[2] == layout.file_name:
            file.layout = layout
            file.business = documents.find_text(path, layout.names_its_folder.split("."))
            file.notes.append("it names the business of the reviews beside it")
            return
    if file.unpacked.is_parquet:
        table: Table | None = documents.describe_parquet(file.name, path, rows)
    else:
        table = _describe_text(file, path, rows, named, new_path)
    if table is None or not table.columns:
        file.notes.append("it is empty" if table else "not a table")
        return
    if whole := file.unpacked.head_of:
        if table.path != path:
            raise needs_converting(whole)
        table.head_of, table.is_whole = whole, False
    file.table = table
    file.layout = layouts.fitting_layout(file.header) or Layout()
    if not file.layout.entity:
        file.notes.append(str(file.layout.name))
    elif table.form.format.startswith("json") and not table.is_whole:
        documents.add_later_keys(file.name, table, file.layout.is_dump)


def _describe_text(
    file: InputFile, path: str, rows: int, named: Collection[str], new_path: Callable[[], Path]
) -> Table | None:
    with tables.open_text(path) as opened:
        text = opened.read(tables.SAMPLE_BYTES)
        is_whole = not opened.read(1)
    start = text[:100_000].lstrip()
    if not start:
        return Table(path, tables.Form("delimited"), {}, [], is_whole)
    json_rows = min(rows, documents.SAMPLE_RECORDS)
    longest_line = (
        tables.DOCUMENT_BYTES if path.endswith(".gz") else text_files.longest_line(Path(path))
    )
    if JSON_DOCUMENT.match(start) or (start[0] == "{" and "\n" not in text.strip()):
        table: Table | None = documents.describe_json(file.name, path, None, json_rows, new_path)
    elif longest_line > tables.DOCUMENT_BYTES:
        megabytes = tables.DOCUMENT_BYTES // 1_000_000
        raise StarhouseError(f"{file.name} has a line of over {megabytes} MB. Remove it.")
    elif start[0] == "{" or re.match(r'.*\n\s*\{".*\}\r?\n', start):
        lines = itertools.islice(filter(str.strip, text.split("\n")), json_rows + 1)
        table = documents.describe_json(file.name, path, list(lines), json_rows, new_path)
    else:
        table = delimited.describe(path, text, is_whole, named, rows)
    if table:
        is_copy = table.path != path
        table.longest_line = text_files.longest_line(Path(table.path)) if is_copy else longest_line
    return table


def is_starhouses(name: str, is_alone: bool) -> bool:
    """Whether this is one of our exports. A lone one is meant as input, unless it is a sheet."""
    *folders, last = name.split("/")
    if folders and folders[-1].endswith(".xlsx") and _stem(folders[-1]) in _marts():
        return True
    is_mart = re.sub(r" \d+$", "", _stem(last)) in _marts()
    return (is_mart and (not is_alone or "." not in last)) or "dbt_project" in folders


def _stem(name: str) -> str:
    return name.partition(".")[0]


@cache
def _marts() -> set[str]:
    return {path.stem for path in (project.shipped() / "dbt_project/models/marts").rglob("*.sql")}
