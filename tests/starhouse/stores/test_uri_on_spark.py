"""On Spark, the driver fetches only the head of a large file, and the executors read the rest."""

from datetime import date, timedelta
from pathlib import Path

import duckdb
import pytest

from loading import as_csv, as_json_lines, as_parquet, shared_manifest, write_files
from starhouse.building.dbt_process import Dbt
from support import ROOT

pytestmark = pytest.mark.spark

ROWS, HEAD_ROWS = 300, 10
DAYS = [date(2023, 1, 1) + timedelta(days) for days in range(ROWS)]


def reviews(business, written=date.isoformat):
    return [
        {"business": business, "date": written(day), "stars": 1 + day.day % 5, "text": f"On {day}."}
        for day in DAYS
    ]


def test_what_lies_past_the_head_is_read_too(tmp_path, monkeypatch):
    monkeypatch.setattr("starhouse.spark_intake.remote.SMALL_BYTES", 0)
    monkeypatch.setattr("starhouse.spark_intake.remote.HEAD_ROWS", HEAD_ROWS)
    monkeypatch.setattr("starhouse.spark_intake.reading.PIECE_BYTES", 4000)
    # Only the 13th row tells day from month, and only the last has a reply.
    in_csv, in_json = reviews("Csv", lambda day: f"{day:%d/%m/%Y}"), reviews("Json")
    in_json[-1]["owner_reply"] = "Thank you."
    files = {
        "a b.csv": as_csv([in_csv[0], *(row.values() for row in in_csv)]),
        "b.json": as_json_lines(in_json),
        "in/c.parquet": as_parquet(reviews("Parquet")),
    }
    data = write_files(tmp_path / "data", files)
    path, variables = tmp_path / "starhouse.spark", {"STARHOUSE_DATA": f"file://{data}"}
    project = Dbt(ROOT, path, {}, variables, manifest=shared_manifest("spark"), engine="spark")
    project.invoke(["run", "--select", "+base_reviews"])

    loaded = duckdb.sql(
        f"""select name, list(cast(reviewed_at as date) order by reviewed_at), count(owner_reply)
        from '{path}/staging/base_reviews/*.parquet' where outcome = 'loaded'
        group by name order by name"""
    ).fetchall()
    assert loaded == [("Csv", DAYS, 0), ("Json", DAYS, 1), ("Parquet", DAYS, 0)]
    fetched = duckdb.sql(
        f"select file, path from '{path}/staging/input_files/*.parquet'"
    ).fetchall()
    assert sorted(name for name, _ in fetched) == list(files)
    assert all(
        Path(head).stat().st_size < (data / name).stat().st_size / 2 for name, head in fetched
    )
