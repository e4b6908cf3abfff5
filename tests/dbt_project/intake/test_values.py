"""Dates and stars, as people and programs write them."""

import random
from datetime import datetime, timedelta

import pytest

from loading import as_csv, load

DAY = datetime(2024, 3, 5)
MOMENT = datetime(2024, 3, 5, 14, 30)
DATES = {
    **dict.fromkeys([
        "2024-03-05", " 2024-03-05 ", "2024/3/5", "2024.03.05", "20240305", "45356", "5 March 2024",
        "March 5, 2024", "Mar. 5th, 2024", "5-Mar-24", "05MAR2024", "Tuesday, 5th of March 2024",
        "5. März 2024", "5 mars 2024",
    ], DAY),
    **dict.fromkeys([
        "2024-03-05 14:30", "2024-03-05T14:30:00", "2024-03-05T14:30:00.000Z",
        "2024-03-05T16:30:00+02:00", "2024-03-05 09:30:00 -0500", "2024-03-05 14:30:00 UTC",
        "2024-03-05 2:30 PM", "March 5, 2024 at 2:30\u202fp.m.", "Tue Mar 05 14:30:00 +0000 2024",
        "Tue, 05 Mar 2024 14:30:00 GMT", "1709649000", "1709649000.0", "1709649000000",
        "1709649000000000", "1709649000000000000", "45356,604166667",
        "Tue Mar 05 2024 15:30:00 GMT+0100 (Central European Standard Time)",
    ], MOMENT),
    "Sept 5, 2023": datetime(2023, 9, 5),
    "5 Aug 2023 12:05 AM": datetime(2023, 8, 5, 0, 5),
    "5 juin 2023": datetime(2023, 6, 5),
    "5 juil. 2023": datetime(2023, 7, 5),
    "5 août 2023": datetime(2023, 8, 5),
    "5. Dezember 2023": datetime(2023, 12, 5),
    "March 2024": datetime(2024, 3, 1),
    "Reviewed in Canada on March 5, 2024": DAY,
    "2024": datetime(2024, 1, 1),
    "1985-03-05": datetime(1985, 3, 5),
    **dict.fromkeys(["", "N/A", "0", "1900-01-01", "1970-01-01", "0001-01-01"], "no date"),
    **dict.fromkeys(["yesterday", "3 weeks ago", "March 5"], "relative date"),
    **dict.fromkeys(
        ["2024-02-30", "infinity", "2024-03-05 25:00", "13/13/2024", "1e99", "17"],
        "unreadable date",
    ),
}  # fmt: skip
STARS = {
    **dict.fromkeys(["4", " 4 ", "4.0", "4,0", "4 stars", "4/5", "4.0 out of 5 stars", "Four"], 4),
    "★★★★☆": 4,
    "4,5": 4.5,
    "10/10": 5,
    "good": 4,
    **dict.fromkeys(["", "N/A", "NA", "NULL", "-"], None),
    **dict.fromkeys(["0", "0.9", "5.1", "45", "-1", "inf"], "stars off the scale"),
    **dict.fromkeys(["4/6", "so-so", "4 or 5", "04-May"], "unreadable stars"),
}
ORDERED_FORMATS = ["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%y %I:%M %p", "%d-%m-%Y %H:%M:%S"]


def random_moments(seed):
    generator = random.Random(seed)
    return [
        datetime(2001, 1, 1) + timedelta(seconds=generator.randrange(700_000_000))
        for _ in range(40)
    ]


def table(name, column, values, others):
    """A file whose rows have their number as their text."""
    header = ["business", "text", column, *others]
    return as_csv([header] + [[name, n, value, *others.values()] for n, value in enumerate(values)])


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    dates = list(DATES)
    files = {
        "dates.csv": table("dates", "date", dates + ["2024-01-01"] * 2000, {}),
        "stars.csv": table("stars", "stars", STARS, {"date": "2024-01-01"}),
        "future.csv": table("future", "date", ["2024-06-30 23:59:59", "2024-07-01"], {}),
        "settled.csv": table("settled", "created", ["13/02/2024"], {}),
        "unsettled.csv": table("unsettled", "created", ["01/02/2024"], {}),
        "outscraper.csv": table(
            "outscraper",
            "review_datetime_utc",
            ["01/02/2024 09:00:00"],
            {"review_rating": 4, "place_id": "P"},
        ),
        "either.csv": table("either", "posted_on", ["02/02/2024"], {}),
        "settled_late.csv": table("late", "date", ["01/02/2024"] * 21_000 + ["01/13/2024"], {}),
    }
    for seed, form in enumerate(ORDERED_FORMATS):
        written = [moment.strftime(form) for moment in random_moments(seed)]
        files[f"order_{seed}.csv"] = table(form, "date", written, {})
    options = {"today": "2024-06-30", "file_options": [{"file": "stars.csv", "scale": 5}]}
    return load(tmp_path_factory.mktemp("values"), files, **options)


def outcomes(loaded, file, column):
    """For each row, its value or the reason for rejecting it."""
    found = dict(loaded.reviews(file, f"cast(text as integer), {column}"))
    found |= {position - 2: reason for position, reason, _ in loaded.rejects(file)}
    return [found[position] for position in sorted(found)]


def test_dates(loaded):
    assert dict(zip(DATES, outcomes(loaded, "dates.csv", "reviewed_at"), strict=False)) == DATES


def test_stars(loaded):
    assert dict(zip(STARS, outcomes(loaded, "stars.csv", "stars"), strict=True)) == STARS


def test_a_date_after_today_is_rejected(loaded):
    assert outcomes(loaded, "future.csv", "day(reviewed_at)") == [30, "date in the future"]


@pytest.mark.parametrize(("seed", "form"), list(enumerate(ORDERED_FORMATS)))
def test_each_column_settles_its_own_order(loaded, seed, form):
    expected = [datetime.strptime(moment.strftime(form), form) for moment in random_moments(seed)]
    assert outcomes(loaded, f"order_{seed}.csv", "reviewed_at") == expected


def test_the_last_row_can_settle_the_order(loaded):
    assert set(loaded.reviews("settled_late.csv", "month(reviewed_at)")) == {(1,)}


def test_a_file_with_the_same_header_can_settle_the_order(loaded):
    assert loaded.reviews("unsettled.csv", "reviewed_at") == [(datetime(2024, 2, 1),)]


def test_outscraper_writes_the_month_first(loaded):
    assert loaded.reviews("outscraper.csv", "reviewed_at") == [(datetime(2024, 1, 2, 9),)]


def test_an_order_is_not_needed_where_both_agree(loaded):
    assert loaded.reviews("either.csv", "reviewed_at") == [(datetime(2024, 2, 2),)]
