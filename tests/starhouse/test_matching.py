"""How typed words find names and reviews."""

import random

import duckdb
import pytest
import regex

from starhouse.errors import StarhouseError
from starhouse.matching import plain, plain_sql, text_patterns
from starhouse.subjects import find_subject
from support import NAMES_AS_TYPED, TEXTS_AS_SEARCHED


@pytest.fixture(scope="module")
def named():
    with duckdb.connect() as connection:
        connection.execute(
            "create table dim_businesses as "
            "select md5(name) as business_id, name, name as display_name from unnest(?) t (name)",
            [[*NAMES_AS_TYPED, "Heart Kitchen", "The Art Room", "Artisan Bakers"]],
        )
        connection.execute(
            "create table fct_business_ratings as "
            "select business_id, 1 as review_count from dim_businesses"
        )
        yield connection


def test_a_name_is_found_as_people_type_it(named):
    for name, queries in NAMES_AS_TYPED.items():
        assert {find_subject(named, query).name for query in queries} == {name}


def test_a_whole_word_wins_over_part_of_one(named):
    assert find_subject(named, "art").name == "The Art Room"
    assert find_subject(named, "artis").name == "Artisan Bakers"


def test_letters_that_only_meet_across_a_space_are_no_match(named):
    with pytest.raises(StarhouseError, match="has the id or name"):
        find_subject(named, "artkit")


def test_python_and_sql_make_a_name_plain_alike():
    draw = random.Random(0)
    letters = "aZ9 &'’´-._%\\éÉñŁøßẞÆœĐİıΣςάЙёễ\u0301한寿が²🍕\u00a0"
    names = ["".join(draw.choices(letters, k=8)) for _ in range(500)]
    found = duckdb.execute(f"select {plain_sql('name')} from unnest(?) t (name)", [names])
    assert [name for (name,) in found.fetchall()] == list(map(plain, names))


@pytest.mark.parametrize(("text", "query", "marked"), TEXTS_AS_SEARCHED)
def test_words_find_a_review_in_sql_and_mark_it_in_python(text, query, marked):
    patterns = text_patterns(query)
    found = [duckdb.execute("select regexp_matches(?, ?)", [text, p]).fetchone() for p in patterns]
    assert all(is_found for (is_found,) in found) == bool(marked)
    if marked:
        spans = sorted(hit.span(1) for p in patterns for hit in regex.finditer(p, text))
        assert [text[start:end] for start, end in spans] == marked
