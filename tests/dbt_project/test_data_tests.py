"""The data tests fail on the faults that they are there for, and freshness can be asked."""

import shutil

import duckdb
import pytest

from starhouse.errors import StarhouseError
from support import dbt

BUSIEST = "(select arg_max({}, review_count) from intermediate.int_businesses)"
# What a stray filter in int_businesses leaves: every later table agrees with it.
STRAY_FILTER = f"""
delete from fct_business_ratings where business_id = {BUSIEST.format("business_id")};
delete from intermediate.int_reviews__text_scores
where business_key = {BUSIEST.format("business_key")};
delete from intermediate.int_businesses where business_key = {BUSIEST.format("business_key")}
"""
ONE_REVIEW_TWICE = """
insert into intermediate.int_reviews__text_scores
from intermediate.int_reviews__text_scores
where review_key = (
    select min(review_key) from intermediate.int_review_aspects where review_key % 16 = 5
)
"""


@pytest.fixture
def folder(demo_warehouse, tmp_path):
    shutil.copy(demo_warehouse, tmp_path / "starhouse.duckdb")
    return tmp_path


@pytest.mark.parametrize(
    ("fault", "test"),
    [
        (STRAY_FILTER, "no_review_is_lost"),
        (ONE_REVIEW_TWICE, "a_review_has_each_aspect_once"),
        ("update fct_business_ratings set rating_low = rating + 0.01", "marts_are_in_range"),
        ("update fct_business_months set mean_stars = 'nan'", "marts_are_in_range"),
    ],
    ids=["stray filter", "one review twice", "interval", "nan"],
)
def test_a_fault_fails_its_test(folder, fault, test):
    with duckdb.connect(folder / "starhouse.duckdb") as connection:
        connection.execute(fault)
    dbt(folder, "run", "--select", "rpt_load_summary")
    with pytest.raises(StarhouseError, match=f"The test {test} failed"):
        dbt(folder, "test", "--select", test)


def test_the_input_is_as_fresh_as_its_newest_review(folder, demo):
    results = dbt(folder, "source", "freshness").results
    [result] = (each for each in results if each.node.resource_type == "source")
    [(newest,)] = demo.sql("select max(reviewed_at) from fct_reviews").fetchall()
    assert result.max_loaded_at.replace(tzinfo=None) == newest
    assert result.status == "warn"
