"""Each source's own layout gives the same fields."""

import contextlib
import json
from datetime import date, datetime

import pytest

from loading import as_csv, as_json_lines, as_parquet, load, run_dbt, write_files

CATEGORIES = ["Food", "Beer, Wine & Spirits", "Women's Clothing"]
VOTES = {"useful": 3, "funny": 2, "cool": 1}
PLACE = {"name": "Cork", "city": "Tempe", "state": "AZ", "stars": 4.5, "review_count": 9}
STREET = {"address": "1 Elm St, Ste 2", "postal_code": "85283", "is_open": 0}
COMPLIMENTS = {"compliment_hot": 4, "compliment_note": 1}

# Per release: how it writes a review, a business and a user.
RELEASES = {
    "2015": (
        {"votes": VOTES, "date": "2014-05-28", "type": "review"},
        {"full_address": "1 Elm St\nSte 2\nTempe, AZ 85283", "open": False,
         "categories": CATEGORIES},
        {"votes": VOTES, "yelping_since": "2010-04", "elite": [2019, 2020],
         "compliments": {"hot": 4, "note": 1}},
    ),
    "2017": (
        VOTES | {"date": "2014-05-28"},
        STREET | {"categories": CATEGORIES, "attributes": {"parking": {"lot": True}}},
        VOTES | COMPLIMENTS | {"yelping_since": "2010-04-01", "elite": ["2020", "2019"]},
    ),
    "2018": (
        VOTES | {"date": "28-05-2014"},
        STREET | {"categories": ";".join(CATEGORIES), "postal_code": 85283},
        VOTES | COMPLIMENTS | {"yelping_since": "2010-04-01", "elite": "2019, 2020"},
    ),
    "2022": (
        VOTES | {"date": "2014-05-28 00:00:00", "stars": 4.0},
        STREET | {"categories": ", ".join(CATEGORIES)},
        VOTES | COMPLIMENTS | {"yelping_since": "2010-04-01 05:28:01", "elite": "2019,20,20"},
    ),
    "pandas": (
        VOTES | {"date": 1401235200000},
        STREET | {"categories": str(CATEGORIES)},
        VOTES | COMPLIMENTS | {"yelping_since": "2010-04-01", "elite": "[2019, 2020]"},
    ),
}  # fmt: skip
NEVER_ELITE = {"empty": "", "word": "None", "list": [], "list of None": ["None"]}

GOOGLE_PROFILE = {
    "reviews": [
        {
            "name": f"accounts/1/locations/0042/reviews/{review_id}",
            "reviewer": {"displayName": reviewer},
            "starRating": stars,
            "createTime": "2024-03-05T10:00:00.123Z",
        }
        | more
        for review_id, reviewer, stars, more in [
            ("g1", "Ana", "FIVE", {"comment": "(Translated by Google) Tasty\n\n(Original)\nRico"}),
            ("g2", "Anonymous", "ONE", {"comment": "Kalt\n\n(Translated by Google)\nCold"}),
            ("g3", "A Google User", "THREE", {"reviewReply": {"comment": "Thanks"}}),
        ]
    ],
    "nextPageToken": "abc",
}

FILES = {
    "amazon.json": as_json_lines([
        {"asin": "0012", "overall": 2.0, "reviewText": "Broke", "unixReviewTime": 1401235200,
         "reviewTime": "05 28, 2014", "reviewerID": "A1", "reviewerName": "Al", "vote": "1,204",
         "summary": "Poor"},
    ]),
    "amazon_meta.json": as_json_lines([{"asin": "0012", "title": "Kettle", "category": ["Home"]}]),
    "local.json": as_json_lines([
        {"gmap_id": "0x1:0x2", "user_id": "101463350189962023774", "name": "A Reviewer",
         "time": 1401235200000, "rating": 5, "text": None, "resp": {"time": 1, "text": "Merci"}},
    ]),
    "local_meta.json": as_json_lines([
        {"gmap_id": "0x1:0x2", "name": "Deli", "address": "Deli, 2 Oak Ave, Reno, NV 89501",
         "category": ["Deli"], "avg_rating": 4.2, "state": "Permanently closed"},
    ]),
    "outscraper.csv": as_csv([
        ["name", "google_id", "place_id", "rating", "reviews", "review_id", "author_title",
         "author_id", "review_text", "owner_answer", "review_rating", "review_timestamp",
         "review_datetime_utc", "review_likes"],
        ["Tacos", "0x3", "ChIJ", "4.6", "812", "o1", "Bo", "77", "Slow", "Sorry", "2", "1401235200",
         "05/28/2014 00:00:00", "3"],
    ]),
    "profile.json": json.dumps(GOOGLE_PROFILE, indent=2),
    "own.csv": as_csv([
        ["Business Name", "ADDRESS", "City", "State", "Category", "Review-Date", "Rating (1-5)",
         "Reviewer", "Table"],
        ["Zed's", "1 Ash St", "Waco", "tx", "Pizza", "2024-01-01", "5", "", "7"],
        ["ZED’S ", "1  Ash St.", "Waco", "Texas", "Pizza", "2024-01-02", "4", "anonymous", ""],
        ['"Zed\'s"', "9 Fir St", "Waco", "TX", "Pizza", "2024-01-03", "3", "Cy", ""],
    ]),
    "stores.csv": as_csv([
        ["business", "store code", "date", "stars"],
        ["Chain", "007", "2024-01-01", "5"], ["Chain", "7", "2024-01-01", "5"],
    ]),
    "nested.parquet": as_parquet([
        {"business_id": "pq", "date": date(2014, 5, 28), "stars": 4, "votes": VOTES,
         "categories": CATEGORIES},
    ]),
    "tip.json": as_json_lines([
        {"user_id": "u", "business_id": "b", "text": "Go", "date": "2014-05-28",
         "compliment_count": 0},
    ]),
    "old_tip.json": as_json_lines([
        {"user_id": "u", "business_id": "b", "text": "Go", "date": "2014-05-28", "likes": 0,
         "type": "tip"},
    ]),
    "checkin.json": as_json_lines([{"business_id": "b", "date": "2014-05-28, 2014-05-29"}]),
    "photos.json": as_json_lines([{"photo_id": "p", "business_id": "b", "caption": "Soup"}]),
    "agreement.pdf": b"%PDF-1.4\n\xff\xfe",
    "fct_reviews.csv": "business,date,stars\nb,2024-01-01,5\n",
    ".hidden/reviews.csv": "business,date,stars\nb,2024-01-01,5\n",
    "never_elite.json": as_json_lines(
        {"user_id": name, "elite": elite} for name, elite in NEVER_ELITE.items()
    ),
    "elite_unknown.csv": "user_id,review_count\nunknown_elite,3\n",
}  # fmt: skip
for release, (review, business, user) in RELEASES.items():
    ids = {"review_id": release, "business_id": release, "user_id": release}
    FILES[f"{release}/a"] = as_json_lines([ids | {"stars": 4, "text": "Good"} | review])
    FILES[f"{release}/b"] = as_json_lines([{"business_id": release} | PLACE | business])
    FILES[f"{release}/c"] = as_json_lines([{"user_id": release, "name": "X"} | user])


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layouts")
    with contextlib.chdir(write_files(folder / "data", FILES)):
        return run_dbt(folder, "./2015/..")


def business(loaded, business_id, columns):
    query = f"select {columns} from staging.stg_businesses where business_id = ?"
    return loaded.rows(query, business_id)


@pytest.mark.parametrize("release", RELEASES)
def test_every_yelp_release_means_the_same(loaded, release):
    assert loaded.reviews(f"{release}/a", "reviewed_at, stars, text, useful, funny, cool") == [
        (datetime(2014, 5, 28), 4, "Good", 3, 2, 1)
    ]
    assert business(
        loaded,
        release,
        "name, address, city, state, postal_code, is_open, listed_stars, categories",
    ) == [("Cork", "1 Elm St, Ste 2", "Tempe", "AZ", "85283", False, 4.5, CATEGORIES)]
    assert loaded.rows(
        """select joined_on, useful, compliments, elite_years from staging.stg_users
        where user_id = ?""",
        release,
    ) == [(date(2010, 4, 1), 3, 5, [2019, 2020])]


def test_no_elite_years_differ_from_unknown_ones(loaded):
    years = dict(loaded.rows("select user_id, elite_years from staging.stg_users"))
    assert [years[name] for name in NEVER_ELITE] == [[]] * len(NEVER_ELITE)
    assert years["unknown_elite"] is None


def test_other_files_are_passed_over_and_listed(loaded):
    assert dict(loaded.rows("select file, note from rpt_input_files where entity is null")) == {
        "agreement.pdf": "not a table",
        "checkin.json": "not reviews, businesses or users",
        "old_tip.json": "Yelp tips",
        "photos.json": "Yelp photos",
        "fct_reviews.csv": "made by Starhouse",
        "tip.json": "Yelp tips",
    }
    assert not loaded.rows("select 1 from rpt_input_files where file like '.hidden%'")


def test_amazon(loaded):
    assert loaded.reviews(
        "amazon.json", "business_id, user_id, reviewed_at, stars, text, useful"
    ) == [("0012", "A1", datetime(2014, 5, 28), 2, "Poor\n\nBroke", 1204)]
    assert business(loaded, "0012", "name, categories") == [("Kettle", ["Home"])]


def test_google_local_names_the_reviewer_not_the_place(loaded):
    assert loaded.reviews("local.json", "user_id, reviewed_at, stars, text, owner_reply, name") == [
        ("101463350189962023774", datetime(2014, 5, 28), 5, None, "Merci", None)
    ]
    assert business(loaded, "0x1:0x2", "name, address, city, state, is_open") == [
        ("Deli", "2 Oak Ave", "Reno", "NV", False)
    ]


def test_outscraper_has_the_rating_of_the_place_and_of_the_review(loaded):
    assert loaded.reviews("outscraper.csv", "business_id, user_id, stars, owner_reply, useful") == [
        ("ChIJ", "77", 2, "Sorry", 3)
    ]
    assert business(loaded, "ChIJ", "name, listed_stars, listed_review_count") == [
        ("Tacos", 4.6, 812)
    ]


def test_google_business_profile(loaded):
    assert loaded.reviews(
        "profile.json", "review_id, business_id, user_id, stars, text, owner_reply"
    ) == [
        ("g1", "0042", "Ana", 5, "Tasty", None),
        ("g2", "0042", None, 1, "Cold", None),
        ("g3", "0042", None, 3, None, "Thanks"),
    ]
    [(as_written,), *_] = loaded.reviews("profile.json", "extra_columns ->> 'text_as_written'")
    assert as_written == GOOGLE_PROFILE["reviews"][0]["comment"]


def test_branches_stay_apart_and_spellings_together(loaded):
    first, respelt, other = loaded.reviews("own.csv", "business_id")
    assert first == respelt != other
    assert business(loaded, other[0], "name, address, city, state, categories") == [
        ("Zed's", "9 Fir St", "Waco", "TX", ["Pizza"])
    ]
    assert len(set(loaded.reviews("stores.csv", "business_id"))) == 2


def test_anonymous_reviewers_have_no_id_and_other_columns_are_kept(loaded):
    assert loaded.reviews("own.csv", "user_id, extra_columns ->> 'Table'") == [
        (None, "7"),
        (None, None),
        ("Cy", None),
    ]


def test_parquet_structs_and_lists(loaded):
    assert loaded.reviews("nested.parquet", "useful, funny, cool") == [(3, 2, 1)]
    assert business(loaded, "pq", "categories") == [(CATEGORIES,)]


def test_the_columns_read_are_reported(loaded):
    assert loaded.rows(
        """select column_name, read_as from rpt_input_columns
        where file = 'own.csv' and column_number > 5 order by column_number"""
    ) == [
        ("Review-Date", "date"),
        ("Rating (1-5)", "stars"),
        ("Reviewer", "user_id"),
        ("Table", None),
    ]


def test_options_name_columns_scale_and_segment(tmp_path):
    rows = "Filiale;Datum;Note;Kommentar;text\nA;01.02.2024;10;Gut;x\nA;02.02.2024;1;;x\n"
    rows += "A;03.02.2024;5,5;;x\nA;04.02.2024;7/10;;x\nA;05.02.2024;11;;x\n"
    loaded = load(
        tmp_path,
        {"de.csv": rows},
        columns={"business": "Filiale", "date": "datum", "rating": "Note", "text": "Kommentar"},
        scale=10,
        date_order="day",
        segment="Bakers' shops",
    )
    assert loaded.reviews("de.csv", "day(reviewed_at), stars, text") == [
        (1, 5, "Gut"),
        (2, 1, None),
        (3, 3, None),
        (4, pytest.approx(1 + 6 * 4 / 9), None),
    ]
    assert [reason for _, reason, _ in loaded.rejects("de.csv")] == ["stars off the scale"]
    assert loaded.rows("select categories from staging.stg_businesses") == [(["Bakers' shops"],)]
