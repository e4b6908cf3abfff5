"""Describe a CSV file: its delimiter, its quoting, and the row that is its header."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterator

from starhouse.intake.tables import DOCUMENT_BYTES, SAMPLE_ROWS, Form, Table
from starhouse.intake.vocabulary import plain, senses

DELIMITERS = ",;\t|"
HEADER_ROWS = 30  # docs/getting-data-in.md states this limit
NUMBER_OR_DATE = re.compile(r"[\s.,+-]*\d[\d\s.,:/TZ+-]*|.{0,20}\d\W.{0,15}\b(19|20)\d\d\b.{0,20}")
WHOLLY_QUOTED = re.compile(r'"([^"]|""|\\")*"\s*')

csv.field_size_limit(max(csv.field_size_limit(), DOCUMENT_BYTES))


def describe(
    path: str, text: str, is_whole: bool, named: Collection[str], rows: int
) -> Table | None:
    """None if the text is no table. `named` are the plain names of columns that the user gave."""
    candidates = (
        (_fit(row, number, width, named), delimiter, number, row)
        for delimiter in DELIMITERS
        for head in [list(itertools.islice(_rows(text, Form("", (), 0, delimiter, '"')), 100))]
        for width in [_usual_width(head)]
        for number, row in enumerate(head[:HEADER_ROWS], start=1)
        if sum(bool(cell.strip()) for cell in row) > 1
    )
    best = max(candidates, key=lambda candidate: candidate[0], default=None)
    if best is None:
        return None
    (known, *_, is_names, _, _), delimiter, number, header = best
    if not (known or is_names):
        header, number = [""] * len(header), 0
    form = Form(
        "delimited", tuple(header), number, delimiter, *_quoting(text, number, delimiter, header)
    )
    names = _distinct([" ".join(cell.split()).strip('"') for cell in header])
    body = list(itertools.islice(_rows(text, form), number, number + rows + 1))
    filled = [row for row in body if "".join(row).strip() and row != header]
    if not filled and is_whole:
        return Table(path, form, {}, [], is_whole)
    whole = [row for row in filled if len(row) == len(names)]
    sample = [dict(zip(names, row, strict=False)) for row in whole or filled]
    columns: dict[str, tuple[str, ...]] = {name: (f"column_{at}",) for at, name in enumerate(names)}
    return Table(path, form, columns, sample, is_whole and len(body) <= rows)


def _rows(text: str, form: Form) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""),
        delimiter=form.delimiter,
        quoting=csv.QUOTE_MINIMAL if form.quote else csv.QUOTE_NONE,
        escapechar="\\" if form.escape == "\\" else None,
        skipinitialspace=True,
    )


def _usual_width(rows: list[list[str]]) -> int:
    widths = Counter(len(row) for row in rows if "".join(row).strip())
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _fit(row: list[str], number: int, width: int, named: Collection[str]) -> tuple[int, ...]:
    """The header has known names and no numbers, is as wide as most rows, and comes first."""
    cells = [cell.strip() for cell in row if cell.strip()]
    known = sum(_is_known(cell) or plain(cell) in named for cell in cells if len(cell) < 60)
    values = sum(bool(NUMBER_OR_DATE.fullmatch(cell)) for cell in cells)
    is_names = not values or known > 2 * values
    return min(known, 4) * is_names, len(row) == width, len(cells) > 2, is_names, -number, len(row)


def _is_known(cell: str) -> bool:
    words = senses(cell)
    return all(words) and any(word != {"filler"} for word in words)


def _quoting(text: str, header_rows: int, delimiter: str, header: list[str]) -> tuple[str, str]:
    """The quote and its escape: as Excel writes them, unless the first rows show otherwise.

    Databases write tabs or bars with no quoting: each line is a whole row, though a cell may start
    with a stray quote. Spark and MySQL write a quote inside quotes as \\".
    """
    if delimiter in "\t|":
        filled = (line for line in io.StringIO(text, newline="") if line.strip())
        lines = itertools.islice(filled, header_rows, header_rows + SAMPLE_ROWS)
        rows = [line.split(delimiter) for line in lines]
        # An open quote in the last line is more likely a download that was cut off.
        cells = (cell for row in rows[:-1] for cell in row if cell.startswith('"'))
        if all(len(row) == len(header) for row in rows) and not all(
            map(WHOLLY_QUOTED.fullmatch, cells)
        ):
            return "", ""
    other = re.escape(delimiter)
    backslashes = len(re.findall(rf'\\"[^"{other}\r\n]', text))
    is_escaped = backslashes and backslashes > len(re.findall(rf'[^\\"{other}\n]""', text))
    return '"', "\\" if is_escaped else '"'


def _distinct(names: list[str]) -> list[str]:
    """A column with no name, or with that of an earlier one, is told by its number."""
    return [
        name if name and name not in names[:at] else f"{name or 'column'} {at + 1}"
        for at, name in enumerate(names)
    ]
