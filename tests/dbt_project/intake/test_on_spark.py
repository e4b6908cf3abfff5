"""Spark loads messy files as DuckDB does, however they are cut into pieces."""

import datetime
import gzip
import json

import duckdb
import pytest

from loading import (
    INTAKE_MODELS,
    as_csv,
    as_json_lines,
    as_parquet,
    load,
    shared_manifest,
    write_files,
)
from starhouse.building.dbt_process import Dbt
from starhouse.errors import StarhouseError
from support import ROOT

pytestmark = pytest.mark.spark

MODELS = f"{INTAKE_MODELS} +rpt_load_summary"
# A file's key is of its path, which is a URI for Spark.
OF_THE_ENGINE = ("piece", "unsplit_line", "row_id", "file_key")
OPTIONS = {"encoding": "utf-8", "scale": 5}
OWN = ["business", "city", "date", "stars", "text", "table"]
TEXTS = ["Fine", 'Two\nlines, "quoted"', 'ends in a quote "\n', "Café ${x} \\n it's", '5" pizza']


def review(number, **more):
    return {
        "review_id": f"r{number}",
        "business_id": f"b{number % 3}",
        "user_id": f"u{number % 7}",
        "date": "2024-01-01 10:30:00",
        "stars": 1 + number % 5,
    } | more


def own_rows(business, city="", count=150):
    """Without ids, some identical, and two with stars off the scale."""
    return [
        [business, city, "03/04/2024", 9 if n % 70 == 69 else 1 + n % 4, TEXTS[n % 5], n % 3]
        for n in range(count)
    ]


LINES = [json.dumps(review(n)) for n in range(60)]
LINES[5:9] = ["", LINES[6][:-4], json.dumps(review(7, stars=6)), json.dumps(review(3, text="Tie"))]
LINES[-1] = json.dumps(review(9, date="never"))
# Blank lines fill the head that the survey reads.
LINES += [""] * 20_000 + [json.dumps(review(-1, reply="A late key"))]
BAD_ROWS = (
    b"Inn,,03/04/2024\nInn,,03/04/2024,5,a,b,c\nInn,,03/04/2024,5,caf\xe9,1\n"
    b'Inn,,03/04/2024,5,"cut\nInn,,03/04/2024,5,swallowed,1\nInn,,03/04/2024,5,"also",1\n'
)
FILES = {
    "lines.json": "\n".join(LINES),
    "titled [1].csv": ("A title\n" + as_csv([OWN, *own_rows("Inn")])).encode()
    + BAD_ROWS
    + b"Inn,,03/04/2024,5,Kept,1\nInn,,13/04/2024,5,Tells day from month,1\nInn,,never,5,,\n",
    "in/50% more.csv.gz": gzip.compress(
        as_csv([OWN, *own_rows("INN", "Reno")], lineterminator="\r\n").encode("utf-8-sig")
    ),
    "escaped.csv": as_csv([OWN, *own_rows("Pub")], doublequote=False, escapechar="\\", quoting=1),
    "typed.parquet": as_parquet([
        review(
            n % 290, review_id=f"p{n % 290}", stars=0.0 if n % 100 == 99 else 4.5,
            text=TEXTS[n % 5], date=datetime.datetime(2024, 2, 1, n % 24),
            votes={"useful": n}, tags=["a", "b"], opens=datetime.time(9),
        )
        for n in range(300)
    ]),
    "array.json": json.dumps([review(n, review_id=f"a{n}") for n in range(50)], indent=1),
    "businesses.csv": "business_id,name,review_count,categories,full_address\n"
    'b0,Old,1,,\nb0,New,2,"Bars, Pizza","1 Ash St\nReno, NV 89501"\n#NAME?,Lost,3,,\n',
    "users.json": as_json_lines(
        {"user_id": user, "review_count": 1, "elite": elite}
        for user, elite in [("u1", "2019,20,20"), ("u1", "2018"), ("", "")]
    ),
    "empty.csv": "",
}  # fmt: skip


def load_on_spark(folder, data, select=MODELS, **dbt_vars):
    path = folder / "starhouse.spark"
    variables = {"STARHOUSE_DATA": str(data)}
    project = Dbt(
        ROOT, path, dbt_vars, variables, manifest=shared_manifest("spark"), engine="spark"
    )
    project.invoke(["run", "--select", select])
    return path


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """DuckDB's warehouse and Spark's, which is given a URI and makes many small pieces."""
    folder = tmp_path_factory.mktemp("engines")
    on_duckdb = load(folder, FILES, select=MODELS, **OPTIONS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("starhouse.spark_intake.reading.PIECE_BYTES", 4000)
        return on_duckdb, load_on_spark(folder, f"file://{folder}/data", **OPTIONS)


@pytest.mark.parametrize(
    "table",
    [
        *(f"staging.base_{entity}" for entity in ("reviews", "businesses", "users")),
        "staging.base_reviews__deduplicated",
        "staging.stg_businesses",
        *(f"main.rpt_{name}" for name in ("load_summary", "rejected_rows", "input_files")),
        "main.rpt_input_columns",
    ],
)
def test_the_engines_agree(both, table):
    on_duckdb, folder = both
    names = [name for name, *_ in on_duckdb.rows(f"describe {table}")]
    columns = ", ".join(f'"{name}"' for name in names if name not in OF_THE_ENGINE)
    parts = folder.joinpath(*table.split("."), "*.parquet")
    found = duckdb.sql(f"select {columns} from '{parts}' order by all").fetchall()
    assert found
    assert found == on_duckdb.rows(f"select {columns} from {table} order by all")


def test_files_were_cut_and_every_kind_of_change_was_made(both):
    on_duckdb, folder = both
    [(pieces, *changes)] = duckdb.sql(
        f"""select
            count(distinct (file_number, piece)), bool_or(piece > 0 and outcome = 'rejected'),
            bool_or(is_duplicate), bool_or(changes.review_id like '%-2')
        from '{folder}/staging/base_reviews/*.parquet'
        left join '{folder}/staging/base_reviews__deduplicated/*.parquet' as changes
            on rowid = row_id"""
    ).fetchall()
    assert pieces > 12
    assert all(changes)
    linked = "select count(*) from staging.stg_businesses where lower(name) = 'inn'"
    assert on_duckdb.rows(linked) == [(1,)]


def test_the_engines_refuse_alike(tmp_path):
    content = "business,date,stars\nA,2024-01-01,5\n" + "A,soon,5\n" * 11
    with pytest.raises(StarhouseError) as on_duckdb:
        load(tmp_path, {"a.csv": content}, select="+base_reviews")
    with pytest.raises(StarhouseError) as on_spark:
        load_on_spark(tmp_path, tmp_path / "data", select="+base_reviews")
    assert str(on_spark.value) == str(on_duckdb.value)


def test_a_file_that_spark_would_skip_is_refused(tmp_path):
    data = write_files(tmp_path / "data", {"_a.csv": "business,date,stars\nA,2024-01-01,5\n"})
    with pytest.raises(StarhouseError, match=r"_a.csv. Rename it"):
        load_on_spark(tmp_path, data)
