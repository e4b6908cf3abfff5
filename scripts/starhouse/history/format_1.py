"""Read what Starhouse 0.1.0 stored, as if the present release had."""

import json
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from importlib import resources
from pathlib import Path, PurePath
from typing import Any

import duckdb

from starhouse import project, warehouse
from starhouse.errors import StarhouseError
from starhouse.history.files import StoredFile, key, source_text
from starhouse.intake import options, precedents
from starhouse.intake.vocabulary import plain
from starhouse.stores.sources import Source

FILES = """
select file_number, file, entity, layout, note, is_demo, coalesce(header_rows, 0) as header_rows
from {staging}.input_files
order by file_number
"""
RELATIONS = """
select lower(table_schema), lower(table_name) from information_schema.tables
where table_catalog = 'stored'
"""
COLUMNS = "select file_number, column_number, column_name, read_as from {staging}.input_columns"
# Format 1 marked duplicates and numbered like reviews while it loaded. Later models do that now.
BASE_ROWS = """(
    select
        columns(lambda name: name not in ('outcome', 'position', 'piece', 'piece_rows', 'rowid')),
        if(outcome = 'rejected', outcome, 'loaded') as outcome,
        cast([{keys}][file_number] as bigint) as file_key,
        cast(0 as bigint) as piece,
        if(outcome = 'rejected', position, null) as unsplit_line
        {more}
    from {table}
    where outcome in ('loaded', 'duplicate', 'rejected')
)"""
UNNUMBERED_ID = "if(has_made_id, split_part(review_id, '-', 1), review_id)"
REVIEWS = f"""(
    select * replace (
        {UNNUMBERED_ID} as review_id,
        if(has_made_id, cast(md5_number({UNNUMBERED_ID}) >> 65 as bigint), review_key) as review_key
    )
    from {{rows}}
)"""
# Its one build, as the first of the logs.
LOGS = {
    "rpt_builds": """
        select
            1 as build_number,
            timestamp '{built_at}' as built_at,
            (select as_of from stored.intermediate.int_as_of) as as_of,
            'build' as action,
            cast(sum(review_count) as bigint) as review_count,
            count(*) as business_count,
            cast(null as bigint) as new_count,
            cast(null as bigint) as edited_count,
            cast(null as bigint) as removed_count
        from stored.main.fct_business_ratings
    """,
    "fct_reported_ratings": """
        select
            1 as build_number,
            timestamp '{built_at}' as built_at,
            (select as_of from stored.intermediate.int_as_of) as as_of,
            business_id, display_name, review_count, rating, rating_low, rating_high
        from stored.main.fct_business_ratings
    """,
}


def models() -> set[tuple[str, str]]:
    """The schema and name of each table and view that 0.1.0 made."""
    names = resources.files(__package__).joinpath("format_1_models.txt").read_text().split()
    return {(name.partition(".")[0], name.partition(".")[2]) for name in names}


def check_names(connection: duckdb.DuckDBPyConnection, rebuilt: set[tuple[str, str]]) -> None:
    """Refuse to replace a table of the user's whose name only a later release's model took."""
    shipped = {path.stem for path in (project.shipped() / "dbt_project" / "models").rglob("*.*")}
    taken = {(schema, name) for schema, name in rebuilt - models() if name in shipped}
    if clashes := sorted(taken.intersection(connection.sql(RELATIONS).fetchall())):
        raise StarhouseError(
            f"This release has models named as your own {', '.join(map('.'.join, clashes))}, and "
            "an upgrade would replace those. Rename them, and build again."
        )


def files(
    connection: duckdb.DuckDBPyConnection, staging: str, sources: Sequence[Source], at: datetime
) -> list[StoredFile]:
    """Format 1 has a file's name, but neither its source nor its content's key."""
    if not warehouse.columns(connection, f"{staging}.input_columns"):
        return []
    headers = defaultdict(list)
    columns = connection.sql(COLUMNS.format(staging=staging)).order("all").fetchall()
    for file_number, number, name, read_as in columns:
        column = {"number": number, "name": name, "read_as": read_as, "is_unread_prose": False}
        headers[file_number].append(column)
    rows = warehouse.select(connection, FILES.format(staging=staging))
    given = [source_text(source) for source in sources or [project.demo()]]
    root = _root(given, [row["file"] for row in rows])
    found = []
    for row in rows:
        path, header = root / row["file"], headers[row["file_number"]]
        source = next((each for each in given if path.is_relative_to(each)), given[0])
        is_in_a_folder = PurePath(source).suffix == "" or Path(source).is_dir()
        found.append(
            StoredFile(
                **row,
                file_key=key(str(path), row["file_number"]),
                origin=str(path) if is_in_a_folder else source,
                source=source,
                read_at=at,
                is_from_format_1=True,
                header=header,
                precedent=_precedent(header) if row["entity"] == "reviews" else None,
            )
        )
    return found


def _root(given: list[str], names: list[str]) -> PurePath:
    """The folder from which the names lead. The sources may be gone, and cannot be asked."""
    if len(set(given)) > 1:
        is_local = all(Path(each).is_absolute() for each in given)
        return PurePath(os.path.commonpath(given) if is_local else "")
    source = PurePath(given[0])
    return source.parent if all(name.split("/")[0] == source.name for name in names) else source


def _precedent(header: list[dict[str, Any]]) -> str:
    """Ids are made from what is read, so an overlapping export must be read no better."""
    columns = defaultdict(list)
    for column in header:
        if column["read_as"] in precedents.IDENTITY:
            columns[column["read_as"]].append(column["name"])
    unread = () if "review_id" in columns else (*precedents.IDENTITY, "title")
    is_read = {column["read_as"] for column in header}
    return json.dumps({"columns": {each: [""] for each in unread if each not in is_read} | columns})


def tied_options(stored: Mapping[str, Any], files: Sequence[StoredFile]) -> dict[str, Any]:
    """Options for reading held for every file. They now belong to the headers that they reached."""
    rules = options.without_repeats([_rule(stored, file) for file in files if file.entity])
    others = {name: value for name, value in stored.items() if name not in options.OF_A_HEADER}
    return others | ({"file_options": rules} if rules else {})


def _rule(stored: Mapping[str, Any], file: StoredFile) -> options.Rule:
    header = {plain(column["name"]) for column in file.header}
    chosen = (stored.get("columns") or {}).items()
    reached = {
        "columns": {
            field: name for field, name in chosen if plain(str(name or "")) in {*header, ""}
        },
        "scale": file.entity == "reviews" and stored.get("scale"),
        "date_order": stored.get("date_order"),
    }
    where = {"header": sorted(header), "like": file.file}
    return where | {name: value for name, value in reached.items() if value}


def base_rows(table: str, entity: str, file_keys: Mapping[int, int]) -> str:
    """A base table's rows in format 2. The columns that it lacks are null."""
    keys = ", ".join(str(file_keys.get(number, 0)) for number in range(1, max(file_keys) + 1))
    more = ", 'day' as date_precision" if entity == "reviews" else ""
    rows = BASE_ROWS.format(table=table, keys=keys, more=more)
    return REVIEWS.format(rows=rows) if entity == "reviews" else rows
