"""`starhouse reviews`, against the same searches made by hand."""

import csv
import io
import json
import random
import re
import shutil
from collections import Counter

import duckdb
import pytest

from demo.world import generate
from starhouse.cli import main
from starhouse.reviews.listing import SNIPPET_LENGTH, snippet


@pytest.fixture
def search(demo_warehouse, capsys):
    def run(*arguments, warehouse=demo_warehouse):
        try:
            status = main(["reviews", "--warehouse", str(warehouse), *arguments])
        except SystemExit as refusal:
            status = refusal.code
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def found(search, *arguments):
    return [json.loads(line) for line in search(*arguments, "--format", "json").splitlines()]


def test_words_stars_and_dates_find_what_a_reader_would(search, demo):
    reviews = demo.sql("from fct_reviews order by reviewed_at desc, review_id").df()
    expected = reviews[
        reviews.text.str.contains(r"(?i)\bwait")
        & reviews.stars.isin([1, 2, 5])
        & reviews.reviewed_at.between("2022-03-01", "2024-12-31 23:59:59")
    ]
    rows = found(search, "WAIT", "--stars", "1-2,5", "--since", "2022-03", "--until", "2024")
    assert len(rows) > 20
    assert [row["review_id"] for row in rows] == list(expected.review_id)


def test_a_theme_finds_the_reviews_that_its_mart_counts(search, demo):
    business = generate().declining
    [(complaints,)] = demo.execute(
        "select complaint_count from rpt_business_aspects "
        "where business_id = ? and aspect = 'service'",
        [business.business_id],
    ).fetchall()
    asked = ["--for", "wobbly", "--theme", "Service", "--tone", "complaint"]
    rows = found(search, *asked)
    assert len(rows) == complaints
    assert all(row["quote"] in row["text"] for row in rows)
    page = " ".join(search(*asked, "--limit", "1").split())
    assert page.startswith(f"{complaints} of ")
    assert f"[{rows[0]['quote']}]" in page
    assert f"{complaints - 1} more" in page


def test_a_brand_is_all_its_branches(search, demo):
    expected = demo.sql(
        "select review_id from fct_reviews join dim_businesses using (business_id) "
        "where name = 'Burger Zeppelin'"
    )
    rows = found(search, "--for", "zeppelin")
    assert sorted((row["review_id"],) for row in rows) == sorted(expected.fetchall())


def test_a_tone_alone_finds_each_review_once(search, demo):
    praised = demo.sql("select distinct review_id from fct_review_aspects where tone = 'praise'")
    rows = found(search, "--tone", "praise")
    assert sorted((row["review_id"],) for row in rows) == sorted(praised.fetchall())


def test_matches_are_counted_by_business(search):
    counts = Counter(row["business"] for row in found(search, "rude"))
    page = search("rude")
    assert page.startswith(f"{counts.total()} of ")
    listed = re.findall(r"^ +(\d+) of \d+ +\d+% +(.+?) *$", page, re.MULTILINE)
    assert [int(count) for count, _ in listed] == [count for _, count in counts.most_common(10)]
    assert all(counts[name] == int(count) for count, name in listed)


def test_an_argument_with_a_space_is_a_phrase(search):
    assert found(search, "was", "the")
    assert len(found(search, "was the")) < len(found(search, "was", "the"))


def test_a_review_stays_text(search, demo_warehouse, tmp_path):
    text = "=1+1 [bold]zebra[/] :pizza: \x1b[2J"
    warehouse = shutil.copy(demo_warehouse, tmp_path)
    with duckdb.connect(warehouse) as connection:
        connection.execute(
            "create table stored as select * replace (? as text) from fct_reviews limit 1", [text]
        )
        connection.execute("drop view fct_reviews; alter table stored rename to fct_reviews")
    assert "=1+1 [bold][zebra][/] :pizza: [2J" in search("zebra", warehouse=warehouse)
    [row] = csv.DictReader(io.StringIO(search("--format", "csv", warehouse=warehouse)))
    assert row["text"] == f"'{text}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["zebra' or true --"], "0 of "),
        (["--theme", "zebras"], "is no theme of these reviews. They are: "),
        (["--stars", "6"], "not written like 1, 1-2 or 1,5"),
        (["--since", "3/4/2024"], "not written like 2024"),
        (["--since", "2024-02-30"], "is no date"),
        (["--since", "2024", "--until", "2023"], "is later than"),
        (["--limit", "-1"], "not a number of reviews"),
    ],
)
def test_a_search_that_cannot_match_says_why(search, arguments, message):
    assert message in search(*arguments)


def test_a_snippet_is_short_and_shows_the_first_match():
    draw = random.Random(0)
    for _ in range(300):
        text = "".join(draw.choices("abcde" + " " * draw.randrange(2), k=draw.randrange(20, 900)))
        start = draw.randrange(len(text) - 10)
        shown = snippet(text, [(start, start + 10)]).plain
        assert f"[{text[start : start + 10]}]" in shown
        assert re.sub(r"[][…]", "", shown) in text
        assert len(shown) <= SNIPPET_LENGTH + 4
