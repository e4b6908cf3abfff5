"""Input that cannot be read safely stops plain dbt with its cause and the fix."""

import pytest

from loading import load, run_dbt
from starhouse.errors import StarhouseError

GOOD = "business,date,stars\nA,2024-01-01,5\n"
UNREADABLE = "A,2024-01-01,so-so\n"
CASES = {
    "no valid row": ("business,date,stars\nA,soon,5\n", "1 of the 1 rows.*date.*: soon "),
    "over a fifth undated": (
        GOOD + "A,2024-01-02,5\n" * 40 + "A,,5\n" * 11,
        '11 of the 52.*"no date"',
    ),
    "the survey's question": (
        "business,date,stars\nA,01/02/2024,5\n",
        "^In a.csv.*\nTry:\n  starhouse",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_refusal(tmp_path, case):
    content, message = CASES[case]
    with pytest.raises(StarhouseError, match=message):
        load(tmp_path, {"a.csv": content}, select="+base_reviews")


def test_neither_too_many_rejects_nor_the_demo_replace_real_reviews(tmp_path):
    def reviews(unreadable, **dbt_vars):
        files = {"a.csv": GOOD + UNREADABLE * unreadable}
        return load(tmp_path, files, select="+base_reviews", **dbt_vars)

    loaded = reviews(10)
    with pytest.raises(
        StarhouseError, match=r"11 of the 12 rows of a.csv.*row 3: so-so.*cted 0.92"
    ):
        reviews(11)
    with pytest.raises(StarhouseError, match="the demo is never written over"):
        run_dbt(tmp_path, "")
    assert loaded.rows("select count(*) from staging.base_reviews") == [(11,)]
    assert reviews(11, max_rejected=0.92).rows("select count(*) from staging.base_reviews") == [
        (12,)
    ]


def test_the_demo_says_that_it_is_the_demo(demo):
    assert demo.sql("select distinct is_demo from rpt_input_files").fetchall() == [(True,)]
