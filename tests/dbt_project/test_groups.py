"""Groups, actions and alerts: the demo's planted chain, and the marts against their rows."""

import shutil
from datetime import timedelta

import duckdb
import numpy as np
import pandas as pd
import pytest

from demo.businesses import BRANCH_CHANGE, CHAIN, CHAIN_CHANGE
from demo.world import generate
from starhouse.errors import StarhouseError
from support import dbt


def rows(demo, mart, **values):
    found = demo.table(mart).df()
    return found[(found[list(values)] == pd.Series(values)).all(axis=1)]


def test_the_demos_two_chains_are_its_only_brands(demo):
    brands = "select brand, count(*) from dim_businesses where brand is not null group by all"
    assert dict(demo.sql(brands).fetchall()) == {"Burger Zeppelin": 4, CHAIN: 5}


def test_the_chains_problem_is_everyones_and_comes_first(demo):
    first = rows(demo, "rpt_actions", subject=CHAIN, rank=1).squeeze()
    assert (first.aspect, first.reach, first.is_clear) == (CHAIN_CHANGE.aspect, "widespread", True)
    assert first.quote_business_id in {branch.business_id for branch in generate().chain}
    turn = rows(demo, "rpt_group_changes", group_name=CHAIN, main_aspect=first.aspect).squeeze()
    assert abs(turn.changed_on.date() - CHAIN_CHANGE.on) < timedelta(days=75)
    assert turn.shift_low < CHAIN_CHANGE.stars * CHAIN_CHANGE.share < turn.shift_high


def test_the_bad_branchs_problem_is_its_own(demo):
    branch, aspect = generate().bad_branch.business_id, BRANCH_CHANGE.aspect
    problem = rows(demo, "rpt_group_aspects", group_name=CHAIN, aspect=aspect).squeeze()
    assert (problem.reach, problem.worst_business_id) == ("one branch", branch)
    clear = rows(demo, "rpt_actions", subject_kind="business", aspect=aspect, is_clear=True)
    assert set(clear.subject[clear.subject_name.str.startswith(CHAIN)]) == {branch}
    assert rows(demo, "dim_group_members", business_id=branch).squeeze().branch_rank == 5


def test_the_planted_problems_raise_alerts_within_half_a_year(demo):
    for subject, change in [
        (CHAIN, CHAIN_CHANGE),
        (generate().bad_branch.business_id, BRANCH_CHANGE),
    ]:
        alerts = rows(demo, "rpt_alerts", subject=subject, is_new=True)
        soon = alerts[(alerts.month - pd.Timestamp(change.on)).dt.days.between(0, 183)]
        assert "slipped" in set(soon.signal)
        assert change.aspect in set(soon.aspect)


def test_an_alerts_sentence_counts_the_reviews_of_its_dates(demo):
    counted = demo.sql("""
        select message, count(*), avg(stars) from rpt_alerts
        join fct_reviews on subject = business_id
            and cast(reviewed_at as date) between evidence_since and evidence_until
        where signal = 'slipped' group by message, month
    """).fetchall()
    assert counted
    for message, count, mean in counted:
        assert f"to {mean + 1e-9:.1f} stars over {count} reviews" in message


def test_a_groups_months_add_up_its_reviews_and_end_at_its_rating(demo):
    expected = demo.sql("""
        select brand, date_trunc('month', reviewed_at) as month, count(*), avg(stars)
        from fct_reviews join dim_businesses using (business_id)
        where brand is not null group by all order by all
    """).df()
    months = demo.sql("from fct_group_months order by group_name, month").df()
    np.testing.assert_allclose(
        months[["review_count", "mean_stars"]], expected.iloc[:, 2:], atol=1e-6
    )
    now = rows(demo, "fct_group_ratings", group_name=CHAIN).squeeze()
    last = months[months.group_name == CHAIN].iloc[-1]
    assert last.rating == pytest.approx(now.rating, abs=0.02)
    assert now.lowest_rating < now.rating < now.highest_rating


def test_an_actions_counts_are_those_of_its_reviews(demo):
    counted = demo.sql("""
        select actions.complaint_count, count(*) from rpt_actions as actions
        join dim_businesses on subject in (business_id, brand)
        join fct_review_aspects using (business_id, aspect)
        where is_complaint and reviewed_at >= recent_since
        group by subject, aspect, actions.complaint_count
    """).fetchnumpy()
    np.testing.assert_array_equal(*counted.values())


@pytest.fixture
def folder(demo_warehouse, tmp_path):
    shutil.copy(demo_warehouse, tmp_path / "starhouse.duckdb")
    return tmp_path


def test_named_rivals_are_the_only_peers_of_ones_own_branches(folder):
    models = ["int_businesses__branded", "int_businesses", "int_peers__members"]
    models += ["int_peers__pools", "int_peers__nearest"]
    dbt(folder, "run", "-s", *models, own_brands="pancake", rivals=["zeppelin", "Taco Telescope"])
    with duckdb.connect(folder / "starhouse.duckdb") as connection:
        named = connection.sql("""
            select distinct ours.brand, theirs.name from intermediate.int_peers__nearest
            join intermediate.int_businesses as ours using (business_key)
            join intermediate.int_businesses as theirs on peer_key = theirs.business_key
            where is_named or ours.is_own order by all
        """).fetchall()
    assert named == [(CHAIN, "Burger Zeppelin"), (CHAIN, "Taco Telescope")]


@pytest.mark.parametrize(
    ("model", "dbt_vars", "message"),
    [
        ("int_businesses__branded", {"own_brands": ["Nowhere Inc"]}, "own_brands names Nowhere"),
        ("int_subject_members", {"groups": ["district"]}, "groups names district"),
        ("int_peers__pools", {"rivals": {CHAIN: ["Joe's"]}}, "rivals names Joe's"),
    ],
)
def test_a_name_that_matches_nothing_stops_the_build(folder, model, dbt_vars, message):
    with pytest.raises(StarhouseError, match=message):
        dbt(folder, "run", "-s", model, **dbt_vars)
