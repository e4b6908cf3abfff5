"""Ways for tests to run the product."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from starhouse.building.dbt_process import Dbt

ROOT = Path(__file__).resolve().parent.parent
DEMO_DATA = ROOT / "dbt_project" / "demo"
MARKUP = "</script><img src=x onerror=window.ran=1><a href='x'>\"&amp;\\ \u2028${ran=1}%{x}"
NAMES_AS_TYPED = {
    "Cô Đô Huế": ["co do hue", "HUE co"],
    "Łódź Deli": ["lodz"],
    "Cheese 'N Stuff": ["cheese ‘n stuff", "cheese and stuff", "cheese & stuff"],
    "Wedge & Bottle": ["wedge and bottle", "wedge n bottle", "wedge&bottle"],
    "P.F. Chang’s": ["pf changs", "p.f. chang's", "p f chang"],
    "Chick-fil-A": ["chickfila", "chick fil a"],
    "Weißes Rössl": ["weisses rossl"],
    "すし処 海": ["すし"],
}
# A review, what was typed, and the parts that it marks; none if the review is no match.
TEXTS_AS_SEARCHED = [
    ("They CANCELLED it. Can't cancel!", "cancel", ["CANCELLED", "cancel"]),
    ("They cancelled it.", '"cancel"', []),
    ("A work of heart", "art", []),
    ("Rude front\ndesk staff", '"front desk" rude', ["Rude", "front\ndesk"]),
    ("The desk in front", '"front desk"', []),
    ("Only rude", "rude slow", []),
    (
        "L'accueil était de\u0301cevant",
        "accueil decevant ETAIT",
        ["accueil", "était", "de\u0301cevant"],
    ),
    ("Große Straße, grosse Hitze", "große", ["Große", "grosse"]),
    ("I don’t think the Wi-Fi works", "dont wi-fi", ["don’t", "Wi-Fi"]),
    ("Ещё раз, ЕЩЕ", "еще", ["Ещё", "ЕЩЕ"]),
    ("这里的服务很好", "服务", ["服务"]),
    ("More 🍕 (please) $5", "🍕 ( $5", ["🍕", "(", "5"]),
    ("Anything", ".* [", []),
]


def starhouse(*arguments, **options):
    """Run the command in a process of its own, as a user does."""
    command = [sys.executable, "-m", "starhouse", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


_manifests = {}


def dbt(folder, *arguments, data="", **dbt_vars):
    """Run plain dbt in this process on `folder/starhouse.duckdb`, and return dbt's result.

    A failure raises StarhouseError. Calls with the same vars parse the project only once.
    """
    project = Dbt(ROOT, folder / "starhouse.duckdb", dbt_vars, {"STARHOUSE_DATA": str(data)})
    project.manifest = _manifests.get(repr(dbt_vars))
    _manifests[repr(dbt_vars)] = project.parse()
    return project.invoke(arguments)


def as_tables(connection):
    """Store the marts that are views, so that a test can change their rows."""
    found = "select view_name from duckdb_views() where schema_name = 'main' and not internal"
    views = [view for (view,) in connection.sql(found).fetchall()]
    for view in views:
        connection.execute(f"create table stored_{view} as from {view}")
    for view in views:
        connection.execute(f"drop view {view}; alter table stored_{view} rename to {view}")


def write_json_lines(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def write_table(folder, rows, description="", column_descriptions=None):
    """Store a DuckDB relation as a table of a warehouse folder, as Spark would."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    rows.to_parquet(str(folder / "part-0.parquet"))
    columns = [
        {"name": name, "description": (column_descriptions or {}).get(name) or ""}
        for name in rows.columns
    ]
    record = {"description": description or "", "columns": columns}
    (folder / "_table.json").write_text(json.dumps(record))
