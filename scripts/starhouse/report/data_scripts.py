"""Write the results of queries as scripts, which a page may load even when opened from disk.

DuckDB makes the JSON, so Python handles one string per table and file, however many rows it has.
It is written by column, each a JSON array inside a string, which is what browsers parse fastest.
A table is named after its query's file, and its rows are sorted by its columns, left to right.
"""

import json
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from starhouse import matching
from starhouse.explain.summary import LEAST_POSSIBLE_STAKE
from starhouse.export.contacts import masked_prose
from starhouse.periods import LAST_WHOLE_MONTH
from starhouse.report.replies import without_name
from starhouse.subjects import Subject, default_subject
from starhouse.warehouse import identifier, literal

QUERIES = Path(__file__).with_name("queries")
# Beyond this many, a site holds only the latest reviews of each business, and those it cites.
MOST_REVIEWS = 200_000
REVIEWS_PER_FILE = 1000
# Bounds the memory that writing takes.
POSITIONS_AT_ONCE = 25_000
REVIEWERS_WORDS = {"text", "quote", "excerpt"}
# JSON has no NaN or infinity.
DOUBLE = "case when isfinite({0}) then round({0}, 5) end"


class Shelf(NamedTuple):
    """The details of businesses, or of groups: one query's rows each, by position in a listing."""

    queries: str
    listing: str
    key: str
    per_file: int


# By their folder. A file is small enough to open at once, yet 150,000 businesses make only 1,500.
SHELVES = {
    "businesses": Shelf("business", "listed", "business_id", 100),
    "groups": Shelf("group", "grouped", "group_kind, group_name", 10),
}


def write_data(connection: DuckDBPyConnection, folder: Path, with_reviews: bool) -> None:
    """Write the scripts that a view loads whole, and the folders of details and of reviews."""
    folder.mkdir()
    connection.execute(f"""
        set variable with_reviews = {with_reviews};
        set variable most_reviews = {MOST_REVIEWS};
        set variable least_possible_stake = {LEAST_POSSIBLE_STAKE};
        set variable last_whole_month = ({LAST_WHOLE_MONTH});
    """)
    for name, query in _queries("shared").items():
        connection.execute(f"create temp table {name} as {query}")
    tables = {name for (name,) in connection.sql("show tables").fetchall()}
    layout = json.dumps(_layout(default_subject(connection)))
    scripts = {
        "index": _queries("index") | {"layout": f"select {literal(layout)} as json"},
        "groups": _queries("groups"),
        "method": _queries("method") | (_queries("study") if "rpt_study_results" in tables else {}),
    }
    for file, queries in scripts.items():
        for name, query in queries.items():
            _append(folder, f"'{file}'", name, connection.sql(query))
    for subfolder, shelf in SHELVES.items():
        for name, query in _queries(shelf.queries).items():
            placed = (
                f"select listing.position, detail.* exclude ({shelf.key}) from ({query}) as detail "
                f"inner join {shelf.listing} as listing using ({shelf.key})"
            )
            _write_in_files(connection, folder / subfolder, name, placed, shelf.per_file)
    if with_reviews:
        reviews = (QUERIES / "reviews.sql").read_text("utf-8")
        _write_in_files(connection, folder / "reviews", "reviews", reviews, REVIEWS_PER_FILE)


def _layout(home: Subject) -> dict[str, object]:
    """Where the page finds things, where it opens, and the tables for its searches."""
    return {
        "shelves": {
            name: {"per_file": shelf.per_file, "tables": list(_queries(shelf.queries))}
            for name, shelf in SHELVES.items()
        },
        "home": {"business": {"business": home.key}, "brand": {"group": home.key}}.get(home.kind),
        "reviews_per_file": REVIEWS_PER_FILE,
        "letters": {
            "others": matching.OTHER_LETTERS,
            "apostrophes": matching.APOSTROPHES,
            "spellings": matching.spellings(),
            "first_unspaced": matching.FIRST_UNSPACED,
        },
    }


def _queries(group: str) -> dict[str, str]:
    return {path.stem: path.read_text("utf-8") for path in sorted((QUERIES / group).glob("*.sql"))}


def _write_in_files(
    connection: DuckDBPyConnection, folder: Path, name: str, query: str, per_file: int
) -> None:
    """Add each row to the file that its `position` falls in."""
    folder.mkdir(exist_ok=True)
    # Run once, since a mart that quotes reviews scans all their text.
    connection.execute(f"create or replace temp table placed as {query}")
    [(last,)] = connection.sql("select coalesce(max(position), -1) from placed").fetchall()
    step = per_file * max(1, POSITIONS_AT_ONCE // per_file)
    for first in range(0, last + 1, step):
        rows = connection.sql(f"from placed where position between {first} and {first + step - 1}")
        _append(folder, f"position // {per_file}", name, rows)


def _value(column: str, kind: str) -> str:
    value = identifier(column)
    if column == "reply":
        return masked_prose(without_name(value))
    if column in REVIEWERS_WORDS:
        return masked_prose(value)
    return DOUBLE.format(value) if kind == "DOUBLE" else value


def _append(folder: Path, file: str, name: str, table: DuckDBPyRelation) -> None:
    """Add each row of a table to the script that the SQL expression `file` names."""
    columns = [identifier(column) for column in table.columns]
    fields = ", ".join(
        f"{identifier(column)} := {_value(column, str(kind))}"
        for column, kind in zip(table.columns, table.types, strict=True)
    )
    rows = f"list(struct_pack({fields}) order by {', '.join(columns)})"
    texts = ", ".join(
        f"{column} := to_json(list_transform(items, lambda item: item.{column}))::varchar"
        for column in columns
    )
    scripts = table.aggregate(f"{file} as file, {rows} as items", "file")
    for stem, content in scripts.project(f"file, to_json(struct_pack({texts}))").fetchall():
        with (folder / f"{stem}.js").open("a", encoding="utf-8") as script:
            script.write(f"receive({json.dumps(name)}, {content});\n")
