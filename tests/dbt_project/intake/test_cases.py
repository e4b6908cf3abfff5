"""Invented rows under the headers of real exports, and in the shapes that real exports have."""

from datetime import datetime

import duckdb
import pytest

from loading import run_dbt
from support import ROOT

CASES = ROOT / "tests" / "cases"
OPTIONS = [
    {"file": "scale_changes.csv", "skip": True},
    {"file": "play_scraper.csv", "business": "Jotter"},
    {"file": "one_business.csv", "business": "Only One"},
    {"file": "*_no_clock.csv", "collected": "2025-03-01"},
]
# Reviews, mean stars, texts and businesses.
USUAL = (12, 3.5, 12, 2)
EXPECTED = {
    **{f"sources/{path.name}": USUAL for path in (CASES / "sources").iterdir()},
    **{f"shapes/{path.name}": USUAL for path in (CASES / "shapes").iterdir()},
    "sources/play_scraper.csv": (12, 3.5, 12, 1),
    "shapes/one_business.csv": (12, 3.5, 12, 1),
    "shapes/customers_addresses.csv": (12, 3.5, 12, 1),
    "shapes/relative_dates_no_clock.csv": (12, 3.5, 6, 2),
    "shapes/some_undated.csv": (288, 3.5, 288, 2),
    "shapes/scale_changes.csv": (0, None, 0, 0),
    "shapes/out_of_ten.csv": (12, 3.96, 12, 1),
    "shapes/two_scales": (24, 4.48, 24, 2),
    "shapes/beside_others": (24, 3.5, 12, 2),
    "shapes/city_spellings.csv": (12, 3.5, 12, 4),
    "shapes/repeated_pages.csv": (36, 3.5, 36, 2),
}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """Every valid row, with its file and its business. Many files hold the same reviews."""
    loaded = run_dbt(tmp_path_factory.mktemp("cases"), CASES, file_options=OPTIONS)
    with duckdb.connect(loaded.warehouse, read_only=True) as connection:

        def rows(file, columns, rest=""):
            return connection.execute(
                f"""select {columns} from (
                    select reviews.*, file, listed, is_duplicate
                    from staging.base_reviews__linked as reviews
                    inner join staging.input_files using (file_number)
                    left join staging.stg_businesses as listed using (business_key)
                    left join staging.base_reviews__deduplicated using (row_id)
                ) where contains(file, ?) {rest}""",
                [file],
            ).fetchall()

        yield rows


@pytest.mark.parametrize("case", sorted(EXPECTED))
def test_the_reviews_and_their_businesses(cases, case):
    totals = "count(*), round(avg(stars), 2), count(text), count(distinct business_key)"
    assert cases(case, totals) == [EXPECTED[case]]
    for (business,) in cases(case, "distinct listed"):
        assert business["name"]
        for private in ("Reviewer ", "Private Lane", "Elko", "Leeds", "example.com", "Ireland"):
            assert private not in str(business)


@pytest.mark.parametrize(
    ("case", "names"),
    [
        ("apify", ["Elm Bakery", "Oak Bakery"]),
        ("judgeme", ["blue-mug", "red-mug"]),
        ("amazon", ["Blue Kettle", "Red Kettle"]),
        ("yotpo", ["Blue Mug", "Red Mug"]),
        ("play_console", ["com.example.maps", "com.example.notes"]),
        ("takeout_business", ["Elm Cafe", "Oak Cafe"]),
        ("sheet_per_branch", ["Elm Street", "Oak Street"]),
        ("unknown_names", ["Forno Blu"]),
        ("branch_in_location", ["Burger Barn"]),
    ],
)
def test_names(cases, case, names):
    assert cases(case, "list_sort(list(distinct listed.name))") == [(names,)]


@pytest.mark.parametrize("case", ["apify", "takeout_maps", "gosom", "outscraper"])
def test_places_have_their_address_and_coordinates(cases, case):
    placed = "bool_and(listed.address like '_ ___ St%'), min(listed.longitude)::integer"
    assert cases(case, placed) == [(True, -120)]


def test_markup_and_fillers_are_no_text(cases):
    text = 'Quick, kind and well priced.\n\nTea & "toast".'
    assert cases("amazon", "title, text", "and review_id = 'R0X'") == [(None, text)]
    assert cases("", "text", r"and regexp_matches(text, 'No (Neg|Pos)|Stars?\b|<br|Google')") == []


def test_a_headline_pros_and_cons_are_all_read(cases):
    text = "Great\n\nQuick, kind and well priced.\n\nNobody answered and nobody apologised."
    assert cases("one_business", "title, text", "order by reviewed_at limit 1") == [("Great", text)]


def test_of_a_translation_into_another_language_the_original_is_kept(cases):
    first = cases("takeout_business", "text", "order by reviewed_at limit 1")
    assert first == [("Quick, kind and well priced.",)]


def test_only_real_replies_count(cases):
    assert cases("play_scraper", "count(owner_reply)") == [(3,)]
    assert cases("unknown_names", "count(owner_reply)") == [(0,)]


def test_a_column_describes_the_business_only_if_it_keeps_to_it(cases):
    columns = "distinct listed.categories, listed.extra_columns ->> 'Regione'"
    assert cases("unknown_names", columns) == [([], "Lazio")]
    assert cases("apify", "distinct listed.categories") == [(["Bakery"],)]
    assert cases("own_and_overall", "distinct listed_stars", "order by 1") == [("3.5",), ("4.0",)]


def test_each_file_has_its_own_scale(cases):
    assert cases("out_of_five", "avg(stars)") == [(5,)]


@pytest.mark.parametrize("case", ["relative_dates.csv", "no_clock"])
def test_relative_dates_keep_their_precision(cases, case):
    found = cases(case, "date_trunc('day', reviewed_at), date_precision", "order by row_id")
    assert found[:4] + found[7:8] == [
        (datetime(2025, 2, 26), "day"),
        (datetime(2025, 2, 22), "week"),
        (datetime(2025, 2, 15), "week"),
        (datetime(2025, 2, 1), "month"),
        (datetime(2024, 3, 1), "year"),
    ]


def test_repeated_pages_are_duplicates(cases):
    assert cases("repeated_pages", "count(*) filter (is_duplicate)") == [(24,)]


def test_spellings_of_a_city_are_one(cases):
    assert len(cases("city_spellings", "distinct listed.city")) == 1
