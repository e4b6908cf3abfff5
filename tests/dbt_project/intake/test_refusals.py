"""Input that cannot be read safely stops plain dbt with its cause and the fix."""

import pytest

from loading import as_csv, as_zip, load, run_dbt
from starhouse.errors import StarhouseError

GOOD = "business,date,stars\nA,2024-01-01,5\n"
OFF_THE_SCALE = GOOD + "A,2024-01-01,8\n" * 11
ROW_NUMBERS = [["id", "business", "date", "stars"]] + [
    [n, business, "2024-01-01", 5] for n in range(11) for business in "AB"
]
MONTHS = {
    f"{month}.csv": "id,business,date,text\n"
    + "".join(f"{n},A,2024-0{month}-01,{month} {n}\n" for n in range(11))
    for month in (1, 2)
}
CASES = {
    "empty folder": ({}, {}, "There are no files at"),
    "empty file": ({"a.csv": ""}, {}, "a.csv: it is empty"),
    "only a header": ({"a.csv": "business,date,stars\n"}, {}, "empty below their headers"),
    "archive": ({"a.zip": as_zip({"a.csv": GOOD})}, {}, "only `starhouse build` opens"),
    "cut-off document": ({"a.csv": GOOD, "b.json": '{"reviews": [{"na'}, {}, "b.json is cut off"),
    "missing column": (
        {"a.csv": GOOD, "b.csv": "business,Datum,stars\nA,2024-01-01,5\n"},
        {},
        "b.csv has no column for the date. Its columns are: business, Datum, stars.*--column date=",
    ),
    "no known column": ({"a.csv": "Ort;Tag;Note\nA;1;5\n"}, {}, "Its columns are: Ort, Tag, Note"),
    "clash": (
        {"a.csv": "business,date,Stars,Rating\nA,2024-01-01,5,4\n"},
        {},
        '"Stars" and "Rating" could each be the stars.*--column stars=',
    ),
    "misspelt column": ({"a.csv": GOOD}, {"columns": {"text": "Txt"}}, "no file has that column"),
    "misspelt field": ({"a.csv": GOOD}, {"columns": {"txt": "stars"}}, "no field called txt"),
    "ambiguous dates": (
        {"a.csv": "business,date,stars\nA,01/02/2024,5\n"},
        {},
        "01/02/2024, and none that tells day from month. Add --date-order",
    ),
    "both date orders": (
        {"a.csv": "business,date,stars\nA,13/02/2024,5\nA,02/13/2024,5\n"},
        {},
        "some with the month first. Add --date-order",
    ),
    "no valid row": ({"a.csv": "business,date,stars\nA,soon,5\n"}, {}, "1 of the 1 rows.*date"),
    "ids that count rows": ({"a.csv": as_csv(ROW_NUMBERS)}, {}, "11 review ids.*review_id="),
    "row numbers that restart each month": (MONTHS, {}, "11 review ids.*review_id="),
    "one id for two people on two days": (
        {"a.csv": "id,business,author,date,stars\n7,A,x,2024-01-01,5\n7,A,y,2024-02-01,5\n"},
        {},
        "1 review ids, such as 7",
    ),
    "three row numbers that restart": (
        {
            f"{month}.csv": "id,business,date,stars\n"
            + "".join(f"{row},A,2024-0{month}-0{row},{month}\n" for row in (1, 2, 3))
            for month in (1, 2)
        },
        {},
        "3 review ids",
    ),
    "whose name": (
        {"a.csv": "Name,Store,Date,Rating\nAl,Soho,2024-01-01,5\n"},
        {},
        '"Name" and "Store" could each be the name',
    ),
    "a lone name": (
        {"a.csv": "Name,Date,Rating\nAl,2024-01-01,5\n"},
        {},
        '"Name" could name the business or the reviewer.*--column business="Name"',
    ),
    "a name that varies within a business": (
        {"a.csv": "place_id,name,date,stars\np,Al,2024-01-01,5\np,Bo,2024-01-02,5\n"},
        {},
        '"name" could name the business or the reviewer.*--column name= ',
    ),
    "no header": ({"a.csv": GOOD, "b.csv": "A,2024-02-01,5\n"}, {}, "b.csv has no header"),
    "scale": ({"a.csv": GOOD}, {"scale": 1}, "best possible rating"),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_refusal(tmp_path, case):
    files, dbt_vars, message = CASES[case]
    with pytest.raises(StarhouseError, match=message) as refusal:
        load(tmp_path, files, select="+base_reviews", **dbt_vars)
    assert "\n" not in str(refusal.value)


def test_a_name_is_the_business_if_something_says_so(tmp_path):
    files = {
        "a.csv": "Name,Author,Date,Rating\nInn,Al,2024-01-01,5\n",
        "b.csv": "place_id,name,date,stars\np,Pub,2024-01-01,5\np,Pub,2024-01-02,5\n",
    }
    names = "select distinct name from staging.stg_businesses order by name"
    assert load(tmp_path / "told", files).rows(names) == [("Inn",), ("Pub",)]
    lone = {"a.csv": "Name,Date,Rating\nBar,2024-01-01,5\n"}
    assert load(tmp_path / "chosen", lone, columns={"business": "Name"}).rows(names) == [("Bar",)]


def test_a_wrong_path_is_named(tmp_path):
    with pytest.raises(StarhouseError, match=r"no files at .*nowhere"):
        run_dbt(tmp_path, tmp_path / "nowhere")


def test_neither_too_many_rejects_nor_the_demo_replace_real_reviews(tmp_path):
    loaded = load(tmp_path, {"a.csv": GOOD + "A,2024-01-01,8\n" * 10})
    assert loaded.rows("select is_demo, rows_read from rpt_input_files") == [(False, 11)]

    with pytest.raises(StarhouseError, match=r"11 of the 12 rows of a.csv.*row 3.*--scale 10"):
        load(tmp_path, {"a.csv": OFF_THE_SCALE}, select="+base_reviews")
    with pytest.raises(StarhouseError, match="the demo is never written over"):
        run_dbt(tmp_path, "")
    assert loaded.rows("select count(*) from staging.base_reviews") == [(11,)]


def test_the_demo_says_that_it_is_the_demo(demo):
    assert demo.sql("select distinct is_demo from rpt_input_files").fetchall() == [(True,)]
