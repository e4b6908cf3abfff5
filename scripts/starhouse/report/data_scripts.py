"""Write the results of queries as scripts, which a page may load even when opened from disk.

DuckDB makes the JSON, so Python handles one string per table and file, however many rows it has.
It is written by column, each a JSON array inside a string, which is what browsers parse fastest.
A table is named after its query's file, and its rows are sorted by its columns, left to right.
"""

import json
from pathlib import Path

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from starhouse.warehouse import identifier

QUERIES = Path(__file__).with_name("queries")
# Businesses in one file of details: few enough to open at once, yet 150,000 make 1,500 files.
SHARD_SIZE = 100
# Bounds the memory that writing takes.
SHARDS_AT_ONCE = 250
# JSON has no NaN or infinity. Five decimals place coordinates to about a metre.
DOUBLE = "case when isfinite({0}) then round({0}, 5) end"


def write_data(connection: DuckDBPyConnection, folder: Path) -> None:
    """Write index.js, method.js and, in businesses/, the details of each run of businesses."""
    (folder / "businesses").mkdir(parents=True)
    connection.execute(f"create temp table listed as {(QUERIES / 'listed.sql').read_text()}")
    details = _queries("business")
    index = {
        "layout": f"select {SHARD_SIZE} as shard_size, {list(details)} as details",
        "businesses": "select * from listed",
        **_queries("index"),
    }
    tables = {name for (name,) in connection.sql("show tables").fetchall()}
    method = _queries("method") | (_queries("study") if "rpt_study_results" in tables else {})
    for file, queries in [("index", index), ("method", method)]:
        for name, query in queries.items():
            _append(folder, f"'{file}'", name, connection.sql(query))
    [(count,)] = connection.sql("select count(*) from listed").fetchall()
    step = SHARD_SIZE * SHARDS_AT_ONCE
    for name, query in details.items():
        # Run once, since a mart that quotes reviews scans all their text.
        connection.execute(
            "create or replace temp table placed as "
            "select listed.position, detail.* exclude (business_id) "
            f"from ({query}) as detail inner join listed using (business_id)"
        )
        for first in range(0, count, step):
            rows = connection.sql(
                f"from placed where position between {first} and {first + step - 1}"
            )
            _append(folder / "businesses", f"position // {SHARD_SIZE}", name, rows)


def _queries(group: str) -> dict[str, str]:
    return {path.stem: path.read_text() for path in sorted((QUERIES / group).glob("*.sql"))}


def _append(folder: Path, file: str, name: str, table: DuckDBPyRelation) -> None:
    """Add each row of a table to the script that the SQL expression `file` names."""
    columns = [identifier(column) for column in table.columns]
    fields = ", ".join(
        f"{column} := " + (DOUBLE.format(column) if str(kind) == "DOUBLE" else column)
        for column, kind in zip(columns, table.types, strict=True)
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
