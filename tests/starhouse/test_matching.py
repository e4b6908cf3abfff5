"""How typed words find names and reviews."""

import random
from hashlib import md5

import duckdb
import pytest
import regex

from starhouse.errors import StarhouseError
from starhouse.matching import plain, plain_sql, text_patterns
from starhouse.subjects import find_subject
from support import NAMES_AS_TYPED, TEXTS_AS_SEARCHED

GYMS = ["Lift Up", "Lift Up - North", "Lift Up - South", "Uplifted Yoga", "North Star"]


@pytest.fixture(scope="module")
def named():
    with duckdb.connect() as connection:
        connection.execute(
            "create table dim_businesses as "
            "select md5(name) as business_id, name, name as display_name from unnest(?) t (name)",
            [[*NAMES_AS_TYPED, "Heart Kitchen", "The Art Room", "Artisan Bakers", *GYMS]],
        )
        connection.execute(
            "create table fct_business_ratings as "
            "select business_id, 1 as review_count from dim_businesses"
        )
        connection.execute("""
            create table dim_group_members as
                select 'brand' as group_kind, 'Lift Up' as group_name, business_id
                from dim_businesses where name like 'Lift Up%'
                union all
                select kind, 'West', md5('Uplifted Yoga')
                from unnest(['region', 'manager']) t (kind);
            create table fct_group_ratings as
                select group_kind, group_name, count(*) as review_count
                from dim_group_members group by all
        """)
        yield connection


def test_a_name_is_found_as_people_type_it(named):
    for name, queries in NAMES_AS_TYPED.items():
        assert {find_subject(named, query).name for query in queries} == {name}


def test_a_whole_word_wins_over_part_of_one(named):
    assert find_subject(named, "art").name == "The Art Room"
    assert find_subject(named, "artis").name == "Artisan Bakers"


@pytest.mark.parametrize(
    ("wanted", "kind", "name"),
    [
        ("lift", "brand", "Lift Up"),
        ("Lift Up", "brand", "Lift Up"),
        ("liftup", "brand", "Lift Up"),
        ("lift north", "business", "Lift Up - North"),
        (md5(b"Lift Up").hexdigest(), "business", "Lift Up"),
        ("region:West", "region", "West"),
    ],
)
def test_a_group_stands_for_its_branches(named, wanted, kind, name):
    found = find_subject(named, wanted)
    assert (found.kind, found.name) == (kind, name)


@pytest.mark.parametrize(("wanted", "listed"), [("west", "manager:West"), ("lif", "Uplifted")])
def test_a_group_does_not_hide_other_matches(named, wanted, listed):
    with pytest.raises(StarhouseError, match=listed):
        find_subject(named, wanted)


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
