"""Exports that nest, quote or describe their reviews in their own way."""

import json

import pytest

from loading import as_json_lines, load
from starhouse.errors import StarhouseError

REVIEW = {"review_rating": 3, "review_timestamp": 1699000000}
STARS_ONLY = {"business_id": "late", "date": "2024-01-01", "stars": 5}
UNQUOTED = ['"Best" pizza', '"Opens only', "Between", 'A 12"', "Last"]
FILES = {
    "outscraper.json": json.dumps([
        {"name": "Nest", "place_id": "P1", "rating": 4.1, "reviews": 2, "city": "Reno",
         "reviews_data": [REVIEW | {"review_text": "Fine"}, REVIEW | {"review_rating": 1}]},
        {"name": "Perch", "place_id": "P2", "rating": 4.9, "reviews": 1, "city": "Elko",
         "reviews_data": [REVIEW | {"review_rating": None, "review_text": "Unrated"}]},
    ], indent=2),
    "envelope.json": json.dumps(
        {"id": "export-1", "data": [{"business": "Inner", "date": "2024-01-01", "stars": 5}]}
    ),
    "untranslated.json": as_json_lines([STARS_ONLY | {"text": "好 (Translated by Google)"}]),
    "order.json": as_json_lines([STARS_ONLY | {"business_id": "order", "items": [{"sku": 1}]}]),
    "takeout/reviews.json": json.dumps({"reviews": [
        {"name": "accounts/1/locations/22/reviews/a", "starRating": "TWO",
         "createTime": "2024-01-01T10:00:00Z"},
    ]}),
    "takeout/data.json": json.dumps({
        "name": "locations/22", "title": "Corner Cafe",
        "storefrontAddress": {"locality": "Waco", "addressLines": ["1 Elm St", "Unit 2"]},
    }),
    "trustpilot.csv": "Review Created (UTC),Review Username,Review Content,Review Stars,"
    "Company Response,Domain Url,Business Unit Id,Location Name,Location Id\n"
    "2024-01-02 10:00:00,Al,Fast,5,Thanks,shop.example,46a,,\n",
    "late_keys.json": as_json_lines(
        [STARS_ONLY] * 20_000 + [STARS_ONLY | {"text": "At last", "reply": "Thanks"}]
    ),
    "unquoted.tsv": "business\tdate\ttext\n"
    + "".join(f"Tabs\t2024-01-01\t{text}\n" for text in UNQUOTED),
    "cut_off.tsv": 'business\tdate\ttext\nCut\t2024-01-01\t"Whole"\nCut\t2024-01-02\t"Ha',
    "spark.csv": 'business,date,text\nSpark,2024-01-01,"Said \\"hi\\", left"\n',
    "huge.csv": f"business,date,text\nHuge,2024-01-01,{'x' * 9_000_000}\nHuge,2024-01-01,After\n",
    "rpt_march.csv": "business,date,stars\nNamed,2024-03-01,2\n",
    "january.csv": "business,date,text\nCafe\u0301,2024-01-01,Old\nCafé,2024-01-31,Both\n"
    "Chain,2024-01-01,Which\n",
    "february.csv": "business,city,date,text\nCafé,Reno,2024-01-31,Both\nCafé,Reno,2024-02-01,New\n"
    "Chain,Reno,2024-02-01,Here\nChain,Elko,2024-02-01,There\nChain,Waco,2024-02-01,Unlisted\n",
    "places.csv": "id,name,address,city\ncafe,CAFÉ,1 Ash St,Reno\nreno,Chain,2 Fir St,Reno\n"
    "elko,Chain,3 Oak St,Elko\n",
}  # fmt: skip


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    return load(tmp_path_factory.mktemp("exports"), FILES)


def business(loaded, business_id, columns):
    query = f"select {columns} from staging.stg_businesses where business_id = ?"
    return loaded.rows(query, business_id)


def test_reviews_inside_their_business_take_it_but_not_its_rating(loaded):
    assert loaded.reviews("outscraper.json", "business_id, stars, text") == [
        ("P1", 3, "Fine"),
        ("P1", 1, None),
        ("P2", None, "Unrated"),
    ]
    assert business(loaded, "P2", "name, city, listed_stars") == [("Perch", "Elko", 4.9)]


def test_an_envelope_is_not_a_business(loaded):
    assert loaded.reviews("envelope.json", "name, business_id = 'export-1'") == [("Inner", False)]


def test_a_blank_translation_loses_no_text(loaded):
    assert loaded.reviews("untranslated.json", "text") == [("好 (Translated by Google)",)]


def test_another_list_inside_a_review_is_only_a_column(loaded):
    assert loaded.reviews("order.json", "extra_columns ->> 'items'") == [('[{"sku":1}]',)]


def test_a_google_location_names_its_reviews_business(loaded):
    assert loaded.reviews("takeout/reviews.json", "business_id") == [("22",)]
    assert business(loaded, "22", "name, address, city") == [
        ("Corner Cafe", "1 Elm St, Unit 2", "Waco")
    ]


def test_trustpilot(loaded):
    assert loaded.reviews("trustpilot.csv", "name, user_id, stars, text, owner_reply") == [
        ("shop.example", "Al", 5, "Fast", "Thanks")
    ]


def test_a_key_first_seen_in_the_last_record_is_read(loaded):
    assert loaded.reviews("late_keys.json", "text, owner_reply")[-1] == ("At last", "Thanks")


def test_quotes_in_an_unquoted_table_are_text(loaded):
    assert [text for (text,) in loaded.reviews("unquoted.tsv", "text")] == UNQUOTED


def test_a_quoted_table_that_is_cut_off_is_still_quoted(loaded):
    assert loaded.reviews("cut_off.tsv", "text") == [("Whole",)]
    assert [position for position, *_ in loaded.rejects("cut_off.tsv")] == [3]


def test_a_backslash_may_escape_quotes(loaded):
    assert loaded.reviews("spark.csv", "text") == [('Said "hi", left',)]


def test_a_line_longer_than_the_readers_buffer_is_counted(loaded):
    assert [found[:2] for found in loaded.rejects("huge.csv")] == [(2, "longer than 4 MB")]
    assert loaded.reviews("huge.csv", "text") == [("After",)]


def test_a_name_like_a_marts_does_not_hide_a_file(loaded):
    assert loaded.reviews("rpt_march.csv", "stars") == [(2,)]


def test_files_that_say_more_or_less_of_a_business_agree_on_it(loaded):
    query = "select text from staging.stg_reviews where business_id = 'cafe' order by reviewed_at"
    assert loaded.rows(query) == [("Old",), ("Both",), ("New",)]


def test_a_branch_is_never_guessed(loaded):
    query = "select text, business_id from staging.base_reviews__linked where name = 'Chain'"
    branches = dict(loaded.rows(query))
    assert (branches["Here"], branches["There"]) == ("reno", "elko")
    assert len(set(branches.values())) == 4


def test_a_long_line_is_counted_wherever_it_lies(tmp_path):
    good = [STARS_ONLY | {"text": "x" * 1_000_000}]
    lines = as_json_lines([*good * 7, STARS_ONLY | {"text": "x" * 20_000_000}, *good])
    loaded = load(tmp_path, {"a.json": lines})
    assert [found[:2] for found in loaded.rejects("a.json")] == [(8, "longer than 4 MB")]
    assert len(loaded.reviews("a.json", "stars")) == 8


def test_a_line_far_over_the_limit_stops_the_build(tmp_path):
    files = {"a.csv": "business,date,text\nA,2024-01-01," + "x" * 70_000_000}
    with pytest.raises(StarhouseError, match=r"a\.csv has a line of over 64 MB"):
        load(tmp_path, files, encoding="utf-8")
