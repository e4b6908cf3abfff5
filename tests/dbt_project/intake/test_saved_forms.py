"""However a table is saved, typed or packed, it loads as the clean file does."""

import bz2
import csv
import gzip
import json
import lzma
import random
from datetime import datetime

import pytest

from loading import as_csv, as_json_lines, as_parquet, as_tar, as_workbook, as_zip, load

HEADER = ["business_id", "state", "date", "stars", "text"]
ROWS = [
    ["007", "AZ", "2024-01-13", "4.5", 'Café, “très” bon;\n\nthey said "hi" – €5'],
    ["0080", "NM", "2024-02-01", "1", ""],
    ["007", "AZ", "2024-03-02", "", "=1+1 {{ 1 / 0 }} '); drop table x; --"],
]
EXPECTED = [
    (business_id, datetime.fromisoformat(day), float(stars) if stars else None, text or None)
    for business_id, _, day, stars, text in ROWS
]
TABLE = [HEADER, *ROWS]
CLEAN = as_csv(TABLE)
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
LINES = as_json_lines(RECORDS)

PLAIN = {
    "clean.csv": CLEAN,
    "tabs.tsv": as_csv(TABLE, delimiter="\t"),
    "bars.txt": as_csv(TABLE, delimiter="|"),
    "semicolons.csv": "sep=;\n" + as_csv(TABLE, delimiter=";").replace("4.5", "4,5"),
    "all quoted.csv": as_csv(TABLE, quoting=csv.QUOTE_ALL),
    "windows.csv": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac.csv": CLEAN.replace("\n", "\r"),
    "title.csv": 'Reviews, by date\n"All\nshops",,,,\n\n' + CLEAN,
    "empty rows.csv": as_csv([HEADER, [], ["  "], ROWS[0], [""] * 5, *ROWS[1:], [], [""] * 5]),
    "empty columns.csv": as_csv([["", *row, ""] for row in TABLE]),
    "header again.csv": as_csv([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "spaces.csv": as_csv([[f" {cell}\u00a0 " for cell in row] for row in TABLE]),
    "no final line end.csv": CLEAN.rstrip("\n"),
    "lines.json": LINES,
    "spaced lines.jsonl": "\ufeff\r\n" + LINES.replace("\n", "\r\n\r\n"),
    "array.json": json.dumps(RECORDS),
    "indented.json": json.dumps(RECORDS, indent=2),
    "wrapped.json": json.dumps({"count": 3, "data": RECORDS}),
    "one long line.json": json.dumps(RECORDS).replace(", {", "," + " " * 2_100_000 + "{"),
    "json named.csv": LINES,
    "lines.json.gz": gzip.compress(LINES.encode()),
    "clean.csv.gz": gzip.compress(CLEAN.encode()),
    "table.parquet": as_parquet(RECORDS),
    "it's [a] *{{ name }}?/date=2001-01-01/table.csv": CLEAN,
}
TYPED_CELLS = [
    [business_id, state, moment, stars, text and " " + text]
    for (business_id, moment, stars, text), (_, state, *_) in zip(EXPECTED, ROWS, strict=True)
]
# The name in the folder, its content, and the path inside it.
PREPARED = [
    ("cp1252.csv", CLEAN.encode("cp1252"), ""),
    ("utf-16.txt", as_csv(TABLE, delimiter="\t").encode("utf-16"), ""),
    ("utf-16.json", LINES.encode("utf-16"), ""),
    ("mixed line ends.csv", CLEAN.replace("\n", "\r\n", 1), ""),
    ("parquet.bin", as_parquet(RECORDS), ""),
    ("book.xlsx", as_workbook({"Notes": [], "Q1": [[], ["Title"], HEADER, *TYPED_CELLS]}), "/Q1"),
    ("book.zip", as_zip({"a.xlsx": as_workbook({"Q1": [HEADER, *TYPED_CELLS]})}), "/a.xlsx/Q1"),
    ("alone.zip", as_zip({"in/a.csv": CLEAN, "__MACOSX/in/._a.csv": CLEAN}), "/in/a.csv"),
    ("tar without extension", as_tar({"./a.json": LINES}), "/a.json"),
    ("download.zip", as_zip({"a.tar": gzip.compress(as_tar({"a.json": LINES}))}), "/a.tar/a.json"),
    ("a.json.bz2", bz2.compress(LINES.encode()), ""),
    ("a.csv.xz", lzma.compress(CLEAN.encode("cp1252")), ""),
]
BYSTANDERS = {
    "Thumbs.db": b"\xd0\xcf\x11\xe0" + bytes(600),
    "letter.docx": as_zip({"word/document.xml": "<a/>"}),
    "noise.bin": random.Random(0).randbytes(5000),
    "nothing.zip": as_zip({".DS_Store": "x"}),
    "summary.csv": "business,stars\n007,4.5\n",
}


def reviews_in(loaded, file):
    """Loaded or duplicate: the files hold the same reviews."""
    return loaded.rows(
        """select business_id, reviewed_at, stars, text from staging.base_reviews
        inner join staging.input_files using (file_number)
        where file = ? and outcome != 'blank' order by reviewed_at""",
        file,
    )


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return load(tmp_path_factory.mktemp("it's [1]"), PLAIN)


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    files = {name: content for name, content, _ in PREPARED} | BYSTANDERS
    return load(tmp_path_factory.mktemp("prepared"), files)


@pytest.mark.parametrize("file", PLAIN)
def test_a_saved_form(plain, file):
    assert reviews_in(plain, file) == EXPECTED


@pytest.mark.parametrize("file", [name + inside for name, _, inside in PREPARED])
def test_a_packed_or_converted_form(prepared, file):
    assert reviews_in(prepared, file) == EXPECTED


def test_every_form_makes_the_same_ids(plain, prepared):
    query = "select review_id from staging.stg_reviews order by all"
    assert len(plain.rows(query)) == len(ROWS)
    assert plain.rows(query) == prepared.rows(query)


def test_whatever_else_is_in_the_folder_is_listed(prepared):
    passed_over = prepared.rows("select file from rpt_input_files where entity is null")
    assert {file for (file,) in passed_over} == {*BYSTANDERS, "book.xlsx/Notes"}


def test_a_conversion_is_noted(prepared):
    query = "select note from rpt_input_files where file = 'cp1252.csv'"
    assert prepared.rows(query) == [("read as Windows-1252",)]
