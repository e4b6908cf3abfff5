"""What intake leaves for the marts, through the command."""

from datetime import date

import duckdb
import pytest

from loading import as_csv
from support import starhouse

pytestmark = pytest.mark.slow

AGES = ["3 days ago", "2 months ago", *["a year ago"] * 30, "2 years ago"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A chain whose older reviews are known only to the year, beside a user's own tables."""
    folder = tmp_path_factory.mktemp("whole")
    rows = [
        [f"{branch} Diner", "Diners", age, 1 + n % 2, f"The staff were rude to me on visit {n}."]
        for branch in ("Elm", "Oak")
        for n, age in enumerate(AGES)
    ]
    (folder / "a.csv").write_text(as_csv([["business", "brand", "when", "stars", "text"], *rows]))
    with duckdb.connect(folder / "starhouse.duckdb") as connection:
        for name in ("reject_errors", "reject_scans"):
            connection.execute(f"create table {name} as select 7 as mine")
    done = starhouse("build", "a.csv", "--collected", "2025-03-20", cwd=folder)
    assert done.returncode == 0, done.stderr
    with duckdb.connect(folder / "starhouse.duckdb", read_only=True) as connection:
        yield lambda query: connection.sql(query).fetchall()


@pytest.mark.parametrize("mart", ["fct_business_months", "fct_group_months", "fct_aspect_months"])
def test_a_year_ago_is_in_no_month(built, mart):
    months = built(f"select distinct month from {mart} order by month")
    assert months == [(date(2025, 1, 1),), (date(2025, 3, 1),)]


def test_a_year_ago_is_rated_and_is_no_burst(built):
    assert built("select review_count from fct_business_ratings") == [(len(AGES),)] * 2
    assert built("from fct_review_weights where discount_reason = 'burst'") == []
    assert built("from rpt_alerts where month < '2025-01-01'") == []


def test_tables_named_like_those_of_duckdbs_reader_are_the_users(built):
    assert built("from reject_errors union all from reject_scans") == [(7,), (7,)]
