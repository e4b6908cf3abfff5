"""Every row is loaded, rejected, a duplicate or out of scope."""

import json
import random

import pytest

from loading import INTAKE_MODELS, as_csv, as_json_lines, as_workbook, load


def review(business, **more):
    return {"business_id": business, "date": "2024-01-01", "stars": 5} | more


def line(business, **more):
    return json.dumps(review(business, **more))


BAD_LINES = [
    line("lines", text="first"),
    "",
    line("lines", text="cut off")[:-4],
    line("lines", text="x" * 4_000_001),
    line("lines", stars=6),
    line("#NAME?"),
    line("lines", stars=None),
    line("lines", more=0).replace("0}", "[" * 5000 + "]" * 5000 + "}"),
    line("lines", stars=None, text="last"),
]
BAD_CSV = """A title
business_id,date,stars,text
csv,2024-01-01,5,"two
lines"
csv,2024-01-01
csv,2024-01-01,9,off
csv,2024-01-01,5,one,too many
csv,never,5,
csv,2024-01-01,4,last
csv,2024-01-01,5,"cut off"""
UNCLOSED = """business_id,date,stars,text
quote,2024-01-01,5,"cut
quote,2024-01-02,5,swallowed
quote,2024-01-03,5,"also"
quote,2024-01-04,5,kept
"""
OWN = ["business", "date", "stars", "text"]
STAR_ONLY = ["overlap", "2024-01-20", 5, ""]
FILES = {
    "bad.json": "\n".join(BAD_LINES),
    "bad.csv": BAD_CSV,
    "unclosed.csv": UNCLOSED,
    "latin.csv": b"business,date,text\nlatin,2024-01-01,caf\xe9\nlatin,2024-01-01,ok\n",
    "one_percent.csv": as_csv(
        [OWN] + [["percent", "2024-01-01", 5 if n % 100 else -1, n] for n in range(1200)]
    ),
    "january.csv": as_csv([OWN, ["overlap", "2024-01-02", 3, "Old"], STAR_ONLY, STAR_ONLY]),
    "february.csv": as_csv([OWN, STAR_ONLY, STAR_ONLY, ["overlap", "2024-02-02", 4, "New"]]),
    "edits.json": as_json_lines([
        review("edits", review_id="e", text="latest", updated_at="2024-03-01"),
        review("edits", review_id="e", text="earlier", updated_at="2024-02-01"),
        review("edits", review_id="e", text="rejected", updated_at="2024-04-01", stars=0),
    ]),
    "z_export.json": as_json_lines([review("exports", review_id="x", text="before")]),
    "a_export.json": as_json_lines([
        review("exports", review_id="x", text="after"), review("exports", date="2024-02-01"),
    ]),
    "lost_ids.json": as_json_lines(
        review("lost", review_id=lost, user_id=lost, text=f"review {n}")
        for n, lost in enumerate(["#NAME?", "#NAME?", "1.23457E+17", "1.23457E+17", ""])
    ),
    "late.json": as_json_lines([review("late", date="2024-12-01")]),
    "businesses.csv": "business_id,name,review_count\nb,Old,1\nb,New,2\n#NAME?,Lost,3\n",
    "users.csv": "user_id,review_count\nu,1\nu,2\n,3\n",
}  # fmt: skip


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accounting")
    options = {"as_of": "2024-06-30", "file_options": [{"file": "latin.csv", "encoding": "utf-8"}]}
    return load(folder, FILES, select=f"{INTAKE_MODELS} +rpt_load_summary", **options)


def texts(loaded, business):
    query = """select text from staging.stg_reviews
        left join staging.stg_businesses using (business_id)
        where ? in (business_id, name) order by reviewed_at, text"""
    return [text for (text,) in loaded.rows(query, business)]


def test_bad_json_lines_are_rejected_with_their_line_and_content(loaded):
    rejects = loaded.rejects("bad.json")
    assert [(position, reason) for position, reason, _ in rejects] == [
        (3, "cut off, or not valid JSON"),
        (4, "longer than 4 MB"),
        (5, "stars off the scale"),
        (6, "no business"),
        (7, "neither stars nor text"),
        (8, "nested more than 100 deep"),
    ]
    assert all(raw[:999] == BAD_LINES[position - 1][:999] for position, _, raw in rejects)
    assert texts(loaded, "lines") == ["first", "last"]


def test_bad_csv_rows_are_rejected_with_their_row_and_content(loaded):
    assert loaded.rejects("bad.csv") == [
        (4, "cut off: too few columns", "csv,2024-01-01"),
        (5, "stars off the scale", "csv,2024-01-01,9,off"),
        (6, "too many columns", "csv,2024-01-01,5,one,too many"),
        (7, "unreadable date", "csv,never,5,"),
        (9, "cut off, or a quote is not closed", 'csv,2024-01-01,5,"cut off'),
    ]
    assert texts(loaded, "csv") == ["last", "two\nlines"]


def test_rows_swallowed_by_an_unclosed_quote_are_counted(loaded):
    assert [raw for *_, raw in loaded.rejects("unclosed.csv")] == UNCLOSED.splitlines()[1:4]
    assert texts(loaded, "quote") == ["kept"]


def test_a_row_outside_the_named_encoding_is_rejected(loaded):
    assert [found[:2] for found in loaded.rejects("latin.csv")] == [(2, "not UTF-8")]


def test_one_percent_of_a_file_may_be_rejected(loaded):
    assert [found[0] for found in loaded.rejects("one_percent.csv")] == list(range(2, 1202, 100))


def test_identical_reviews_survive_and_overlapping_exports_merge(loaded):
    assert texts(loaded, "overlap") == ["Old", None, None, "New"]


def test_the_latest_valid_edit_wins(loaded):
    assert texts(loaded, "edits") == ["latest"]


def test_without_an_edit_time_the_later_export_wins(loaded):
    assert texts(loaded, "exports") == ["after", None]


def test_lost_ids_merge_nothing(loaded):
    assert loaded.reviews("lost_ids.json", "has_made_id, user_id") == [(True, None)] * 5


def test_the_fullest_listing_of_a_business_or_user_wins(loaded):
    assert loaded.rows("select name from staging.stg_businesses where business_id = 'b'") == [
        ("New",)
    ]
    assert loaded.rows("select user_id, review_count from staging.stg_users") == [("u", 2)]


def test_the_summary_accounts_for_every_row(loaded):
    read = 8 + 7 + 4 + 2 + 1200 + 3 + 3 + 3 + 1 + 2 + 5 + 1
    rejected = 6 + 5 + 3 + 1 + 12 + 1
    assert loaded.rows("select * from rpt_load_summary order by entity") == [
        ("businesses", 3, 1, 1, 1, 0),
        ("reviews", read, read - rejected - 4 - 1, rejected, 4, 1),
        ("users", 3, 1, 1, 1, 0),
    ]


def test_a_rejected_row_of_a_sheet_has_the_sheets_row_number(tmp_path):
    rows = [[], [], ["", *OWN], ["", "b", "2024-01-01", 5], [], ["", "b", "2024-01-01", 6]]
    loaded = load(tmp_path, {"a.xlsx": as_workbook({"Q1": rows})})
    assert [found[:2] for found in loaded.rejects("a.xlsx/Q1")] == [(6, "stars off the scale")]


def test_row_order_changes_nothing_and_stars_do_not_change_ids(tmp_path):
    generator = random.Random(1)
    rows = [
        review(
            "b",
            review_id=generator.choice(["", "", "r1", "r2"]),
            stars=generator.randint(1, 5),
            text=generator.choice(["Good", "Bad"]),
            table=generator.randint(1, 3),
        )
        for _ in range(60)
    ]
    found = []
    for lone_stars in (1, 5):
        generator.shuffle(rows)
        lone = review("b", review_id="", stars=lone_stars, text="Alone")
        loaded = load(tmp_path / str(lone_stars), {"a.json": as_json_lines([*rows, lone])})
        found.append(
            loaded.rows("""select * replace (if(text = 'Alone', 0, stars) as stars)
                from staging.stg_reviews order by review_key""")
        )
    assert found[0] == found[1]
    assert len(found[0]) == sum(not row["review_id"] for row in rows) + 3
