"""Tables and DataFrames become Parquet with every value intact."""

import sqlite3
from contextlib import closing
from datetime import datetime

import duckdb
import pandas as pd
import pyarrow.parquet as pq
import pytest

from starhouse.errors import StarhouseError
from starhouse.stores import databases, frames


@pytest.fixture
def copied(tmp_path):
    def copy(source, *asked):
        copies = databases.copy_tables(source, asked, lambda: tmp_path / "copy")
        return {name: pq.read_table(path).to_pylist() for name, path in copies}

    return copy


def test_sqlite_may_change_a_columns_type_in_any_row(tmp_path, copied, monkeypatch):
    monkeypatch.setattr(frames, "ROW_GROUP_ROWS", 2)
    path = tmp_path / "my #1 app.data"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute('create table "the ""reviews" (stars integer)')
        values = [[None], [None], [4], [4.5], ["five"], [b"\xff"]]
        connection.executemany('insert into "the ""reviews" values (?)', values)
    [rows] = copied(path).values()
    assert [row["stars"] for row in rows] == [None, None, "4", "4.5", "five", "FF"]


def test_a_table_is_found_by_any_name_that_means_only_it(tmp_path, copied):
    path = tmp_path / "raw.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute("create schema raw; create schema old")
        for table in ["main.reviews", "raw.raw.reviews", "raw.raw.shops", "old.shops", "old.users"]:
            connection.execute(f"create table {table} as select '{table}' as place")
    for asked, table in [
        ("Reviews", "main.reviews"),
        ("raw.reviews", "raw.raw.reviews"),
        ("users", "old.users"),
    ]:
        assert list(copied(path, asked).values()) == [[{"place": table}]]
    for asked, message in [
        ([], "with --table. It has: old.shops"),
        (["shops"], "Choose old.shops or raw.shops"),
        (["reviews; drop table reviews"], "no table named"),
    ]:
        with pytest.raises(StarhouseError, match=message):
            copied(path, *asked)


def test_an_untidy_dataframe_keeps_its_values(tmp_path):
    frame = pd.DataFrame(
        {"stars": [5, "four", None], "user": [7, None, 9], 0: [4.5, 1, 2]},
        pd.period_range("2024-01", periods=3, freq="M", name="month"),
    )
    frames.write(frame, tmp_path / "copy")
    read = pq.read_table(tmp_path / "copy")
    assert read.to_pydict() == {
        "month": [datetime(2024, month, 1) for month in (1, 2, 3)],
        "stars": ["5", "four", None],
        "user": [7, None, 9],
        "0": [4.5, 1, 2],
    }
    assert read.schema.field("user").type == "int64"


def test_what_is_no_table_is_refused(tmp_path):
    with pytest.raises(StarhouseError, match="from a Series"):
        frames.Frame(pd.Series(["Fine"]))
    with pytest.raises(StarhouseError, match="2 columns are named text"):
        frames.write(pd.DataFrame([["a", "b"]], columns=["text", "text"]), tmp_path / "copy")
