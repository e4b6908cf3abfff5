"""Tables as Fivetran, Singer and Airbyte leave them."""

import sqlite3
from contextlib import closing

import pytest

from loading import run_dbt
from starhouse.errors import StarhouseError

# A review's id and its mark, in each table.
MARKS = {
    "_FIVETRAN_DELETED": [("f1", 0), ("f2", None), *((f"gone{n}", 1) for n in range(20))],
    "_sdc_deleted_at": [("s1", None), ("s2", ""), ("s3", "2024-06-01T00:00:00Z")],
    "_ab_cdc_deleted_at": [("a1", None), ("a2", None), ("a2", "2024-06-01T00:00:00Z")],
}


def test_rows_marked_as_deleted_are_not_staged(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as connection, connection:
        for mark, rows in MARKS.items():
            columns = f"review_id, business, stars, text, _fivetran_synced, date, {mark}"
            connection.execute(f"create table of{mark} ({columns})")
            connection.executemany(
                f"insert into of{mark} values (?1, 'Cafe', 4, 'Visit ' || ?1, '2024-07-01', "
                "'2024-03-05', ?2)",
                rows,
            )
    loaded = run_dbt(tmp_path, tmp_path / "shop.db", table=[f"of{mark}" for mark in MARKS])
    staged = loaded.rows("select review_id from staging.stg_reviews order by 1")
    assert staged == [("a1",), ("f1",), ("f2",), ("s1",), ("s2",)]
    rejected = "select reason, count(*), count(raw_content) from rpt_rejected_rows group by 1"
    assert loaded.rows(rejected) == [("marked as deleted", 22, 0)]
    read = "select count(read_as) from rpt_input_columns where column_name ^@ '_'"
    assert loaded.rows(read) == [(0,)]


def test_plain_dbt_refuses_a_password_that_it_would_log(tmp_path):
    with pytest.raises(StarhouseError, match="PGPASSWORD") as refusal:
        run_dbt(tmp_path, "postgresql://ann:hunter2@127.0.0.1:1/shop")
    assert "hunter2" not in str(refusal.value)
