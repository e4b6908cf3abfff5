"""Reviewers' contact details stay behind, and everything else leaves as it is."""

import json

import duckdb
import pandas as pd
import pytest

from starhouse.cli import main
from support import write_table

DETAILS = [
    "jane.o'neil+gym@mail.example.co.uk",
    "józef@example.pl",
    "+1 (415) 555-0134",
    "(415) 555-0134",
    "415-555-0134",
    "415.555.0134",
    "+447700900123",
    "06 12 34 56 78",
    "06.12.34.56.78",
    "0612345678",
    "030/1234567",
    "090-1234-5678",
    "203.0.113.7",
    "2001:db8::8a2e:370:7334",
]
HARMLESS = [
    "2024-03-05 10:11:12.123456",
    "05.03.2024 12:30",
    "Open 09.00-17.00, meet @ 7 or @home",
    "Rp 150.000.000 or 50.000-100.000",
    "5/5 4/5 3/5 10/10 9/10",
    "-112.07403712345",
    "1709633472",
    "ORD-123456789012",
    "550e8400-0123-4567-8901-446655440000",
    "https://example.org/r/112233445566778899",
]


@pytest.fixture
def exported(tmp_path):
    def run(reviews, *options, user_column="user_id", as_folder=False, **tables):
        dates = pd.date_range("2024-01-01", periods=len(reviews["user_id"]))
        tables |= {
            "fct_reviews": {"review_id": dates.strftime("r%j"), "reviewed_at": dates} | reviews,
            "dim_users": {"user_id": sorted(set(reviews["user_id"]))},
            "rpt_input_columns": {"column_name": [user_column], "read_as": ["user_id"]},
        }
        path = tmp_path / "warehouse"
        with duckdb.connect(":memory:" if as_folder else path) as connection:
            for name, columns in tables.items():
                rows = connection.from_df(pd.DataFrame(columns))
                write_table(path / "main" / name, rows) if as_folder else rows.create(name)
        assert main(["export", str(tmp_path / "out"), "--warehouse", str(path), *options]) == 0
        return {name: pd.read_parquet(tmp_path / "out" / f"{name}.parquet") for name in tables}

    return run


def test_details_are_masked_in_place_in_text_and_extra_columns(exported):
    values = DETAILS + HARMLESS
    reviews = exported(
        {
            "user_id": ["u"] * len(values),
            "text": [f"Écrivez: {value}. Merci" for value in values],
            "extra_columns": [json.dumps({"a": value, "b": f'"\n{value}'}) for value in values],
        }
    )["fct_reviews"].sort_values("reviewed_at")
    masks = ["•" * len(detail) for detail in DETAILS]
    extras = list(map(json.loads, reviews.extra_columns))
    assert [extra["a"] for extra in extras] == masks + HARMLESS
    assert [extra["b"] for extra in extras][: len(masks)] == [f'"\n{mask}' for mask in masks]
    assert list(reviews.text)[: len(masks) + 6] == [
        f"Écrivez: {value}. Merci" for value in masks + HARMLESS[:6]
    ]


def test_a_field_named_for_phones_hides_bare_numbers_too(exported):
    extra = {"Telefon": "5550134", "Order": "5550134", "contacted_at": "2024-03-05"}
    tables = exported(
        {"user_id": ["4155550134"], "extra_columns": [json.dumps(extra)]},
        user_column="Mobile number",
        rpt_rejected_rows={"raw_content": ["Cafe,2024-13-05,4155550134,a@example.org"]},
        rpt_removed_reviews={"user_id": ["4155550199"]},
        rpt_own={"phone": [4155550134], "phone_complaints": [12], "all": [["a@example.org"]]},
    )
    assert json.loads(tables["fct_reviews"].extra_columns[0]) == extra | {"Telefon": "•" * 7}
    assert tables["fct_reviews"].user_id[0] == "withheld-reviewer-1"
    assert tables["rpt_rejected_rows"].raw_content[0] == f"Cafe,2024-13-05,{'•' * 10},{'•' * 13}"
    assert tables["rpt_removed_reviews"].user_id[0] == "•" * 10
    assert list(tables["rpt_own"].iloc[0].isna()) == [True, False, True]


@pytest.mark.parametrize("as_folder", [False, True])
def test_ids_still_join_and_are_numbered_as_they_first_appear(exported, as_folder):
    listed = {"tel": "0312345678", "E-mail": "shop@example.org", "from": "z@example.org"}
    tables = exported(
        {
            "user_id": ["z@example.org", "1234567890", "+1 415 555 0134", "z@example.org"],
            "review_id": ["z@example.org/1", "2", "3", "z@example.org/2"],
            "business_id": ["0312345678"] * 4,
        },
        as_folder=as_folder,
        rpt_quotes={"quote_review_id": ["z@example.org/2"]},
        dim_businesses={"business_id": ["0312345678"], "extra_columns": [json.dumps(listed)]},
    )
    reviews = tables["fct_reviews"].sort_values("reviewed_at")
    first, second = "withheld-reviewer-1", "withheld-reviewer-2"
    assert list(reviews.user_id) == [first, "1234567890", second, first]
    assert sorted(tables["dim_users"].user_id) == ["1234567890", first, second]
    assert tables["rpt_quotes"].quote_review_id[0] == reviews.review_id.iloc[3]
    assert list(reviews.review_id) == ["withheld-review-1", "2", "3", "withheld-review-2"]
    assert set(reviews.business_id) == {"0312345678"}
    assert json.loads(tables["dim_businesses"].extra_columns[0]) == listed | {"from": "•" * 13}


def test_an_option_includes_them(exported):
    tables = exported({"user_id": DETAILS, "text": DETAILS}, "--with-contacts")
    assert list(tables["fct_reviews"].user_id) == list(tables["fct_reviews"].text) == DETAILS
