"""What add, drop and a refresh keep."""

import shutil

import pandas as pd
import pytest

import starhouse
from support import ROOT, dbt

EVERY_ROW = "select * from staging.stg_reviews order by all"


def month(number, ids="{day}", business="Cafe", days=12):
    return [
        f"{ids.format(day=day, month=number)},{business},Guest {number}-{day},"
        f"2024-{number:02}-{day + 12},{day % 5 + 1},Visit {day} of month {number}."
        for day in range(1, days + 1)
    ]


def test_a_download_that_is_saved_over_each_month(shop):
    export = shop.save("export.csv", *month(1))
    shop.run("build", export)

    shop.save("export.csv", *month(2))
    refusal = shop.refused("build", select=())
    assert "lacks 12 of the 12 reviews" in refusal
    assert f"starhouse add {export}" in refusal
    assert "12 new, 0 edited, 0 removed" in shop.run("add", export)
    rows = shop.rows(EVERY_ROW)
    assert len(rows) == 24

    assert "0 new, 0 edited, 0 removed" in shop.run("add", export)
    assert shop.count("staging.base_reviews") == 24
    export.unlink()
    assert "export.csv is missing" in shop.run("build", select=("--select", "staging"))
    assert shop.rows(EVERY_ROW) == rows

    assert "export.csv@2" in shop.refused("drop", "export.csv")
    assert "12 dropped" in shop.run("drop", "export.csv@1")
    assert shop.rows("select distinct month(reviewed_at) from staging.stg_reviews") == [(2,)]
    assert shop.count("rpt_removed_reviews") == 0
    assert "no reviews" in shop.refused("drop", "export.csv")


@pytest.mark.slow
def test_added_files_give_the_tables_of_one_build(shop):
    broken = ["x,Cafe,Ann,someday,4,Hm.", "", "y,Cafe,Bo,2024-01-02,4,Too,many", "z,Cafe,Cy,,4,Hm."]
    edited = "long-id-1-1,Cafe,Guest 1-1,2024-01-13,5,They &amp;amp; I made up."
    files = [
        shop.save("b/2024.csv", *month(1, "long-id-{month}-{day}"), *broken),
        shop.save("a/2024.csv", edited, *broken[::-1], *month(2, "long-id-{month}-{day}")),
        shop.save("a/places.csv", "Cafe,Tampa,FL", header="name,city,state"),
    ]
    tables = ["staging.stg_reviews", "staging.stg_businesses", "rpt_rejected_rows"]
    queries = [f"from {table} order by all" for table in [*tables, "rpt_input_files"]]
    shop.run("build", *files)
    at_once = list(map(shop.rows, queries))
    assert [len(rows) for rows in at_once] == [24, 1, 6, 3]
    (shop.folder / "starhouse.duckdb").unlink()

    for file, said in zip(files, ["", "12 new, 1 edited", "0 new, 0 edited"], strict=True):
        assert said in shop.run("add", file)
        file.unlink()
    assert list(map(shop.rows, queries)) == at_once


@pytest.mark.slow
def test_plain_dbt_keeps_added_rows_even_after_a_run_that_failed(shop):
    january = shop.save("jan.csv", *month(1))
    shop.run("build", january)
    shop.run("add", shop.save("feb.csv", *month(2)))
    (shop.folder / "feb.csv").unlink()
    rows = shop.rows(EVERY_ROW)

    shop.save("bad/a.csv", *month(3), *["1,Cafe,Ann,someday,4,Hm."] * 11)
    shop.save("bad/b.csv", *month(4))
    with pytest.raises(starhouse.StarhouseError, match="too many"):
        dbt(shop.folder, "run", "--select", "+stg_reviews", data=shop.folder / "bad")
    for data in (january, ""):
        dbt(shop.folder, "run", "--select", "+stg_reviews", data=data)
        assert shop.rows(EVERY_ROW) == rows


@pytest.mark.slow
def test_a_removed_review_stays_queryable_until_it_is_back(shop):
    reviews = month(1, "long-id-{month}-{day}")
    export = shop.save("export.csv", *reviews)
    shop.run("build", export)
    shop.save("export.csv", *reviews[1:])
    assert "0 new, 0 edited, 1 removed" in shop.run("build", export)
    shop.run("add", shop.save("feb.csv", *month(2)))
    assert shop.rows("select text from rpt_removed_reviews") == [("Visit 1 of month 1.",)]
    assert shop.count() == 23

    shop.save("export.csv", *reviews)
    assert "1 new, 0 edited, 0 removed" in shop.run("build", export)
    assert (shop.count(), shop.count("rpt_removed_reviews")) == (24, 0)

    assert "24 dropped" in shop.run("build", shop.save("other.csv", *month(3)), "--replace")
    assert (shop.count(), shop.count("rpt_removed_reviews")) == (12, 0)


@pytest.mark.slow
def test_a_file_that_is_dropped_from_a_folder_is_not_read_again(shop):
    shop.save("exports/jan.csv", *month(1))
    february = shop.save("exports/feb.csv", *month(2))
    shop.run("build", "exports")
    assert "jan.csv" in shop.refused("drop", "march.csv")
    shop.run("drop", "feb.csv")
    shop.run("build", "exports")
    assert shop.count() == 12
    shop.run("add", february)
    shutil.rmtree(february.parent)
    shop.run("build", "exports")
    assert shop.count() == 24


@pytest.mark.slow
def test_a_small_month_is_read_as_the_earlier_ones(shop):
    header = "business,location,date,rating,text"
    rows = [
        f"Pizza Hub,{branch},{day}/01/2024,{day * 7 % 10 + 1},Visit {day} to {branch}."
        for day in range(13, 23)
        for branch in ("Harbor", "Uptown")
    ]
    shop.run("build", shop.save("jan.csv", *rows, header=header))
    shop.run("add", shop.save("feb.csv", "Pizza Hub,Harbor,01/02/2024,1,Cold.", header=header))
    shop.run("add", shop.save("mar.csv", "Pizza Hub,Uptown,01/03/2024,3,Meh.", header=header))
    assert shop.count("staging.stg_businesses") == 2
    [(day, stars)] = shop.rows(
        "select reviewed_at::date::string, stars from staging.stg_reviews where text = 'Meh.'"
    )
    same_rating = "select stars from staging.stg_reviews where text = 'Visit 16 to Harbor.'"
    assert (day, [(stars,)]) == ("2024-03-01", shop.rows(same_rating))


@pytest.mark.slow
def test_a_dataframe_stays_through_a_refresh(shop):
    select = ["stg_reviews"]
    frame = pd.read_csv(shop.save("jan.csv", *month(1)))
    starhouse.build(frame, select=select)
    for _ in range(2):
        shop.run("add", shop.save("feb.csv", *month(2)))
        starhouse.build(select=["staging"])
    assert shop.count("staging.base_reviews") == 24


@pytest.mark.slow
def test_a_selection_remembers_its_source(shop):
    only = ("--select", "stg_reviews")
    january, february = shop.save("jan.csv", *month(1)), shop.save("feb.csv", *month(2))
    shop.run("build", january, select=only)
    shop.run("build", january, february, select=only)
    shop.run("build", select=("--select", "staging"))
    assert shop.count() == 24
    assert "matches no model" in shop.refused("build", select=("--select", "nothing"))


@pytest.mark.parametrize(
    ("case", "count"),
    [
        ("row_numbers", 24),
        ("row_numbers_edited", 24),
        ("row_codes", 24),
        ("two_sites", 24),
        ("edited", 2),
    ],
)
@pytest.mark.slow
def test_monthly_exports_give_the_same_reviews_added_or_together(shop, case, count):
    folder = ROOT / "tests" / "cases" / "months" / case
    for file in sorted(folder.iterdir()):
        shop.run("add", file)
    added = shop.rows(EVERY_ROW)
    assert len(added) == count
    assert not any("Cold soup." in row for row in added)
    assert "0 new, 0 edited, 0 dropped" in shop.run("build", folder, "--replace")
    assert shop.rows(EVERY_ROW) == added


@pytest.mark.slow
def test_the_later_download_wins_whatever_its_name(shop):
    first, *others = month(1, "long-id-{month}-{day}")
    shop.run("add", shop.save("reviews.csv", first, *others))
    again = shop.save("reviews (1).csv", first + " Edited.", *others)
    assert "0 new, 1 edited" in shop.run("add", again)
    assert "not taken as edits: 1," in shop.run("add", shop.save("older.csv", first))
    assert shop.count("staging.stg_reviews where text like '%Edited.'") == 1
