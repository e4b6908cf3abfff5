"""The verdicts on made-up tables whose truth is known. Only the hypothesis models are run."""

import duckdb
import numpy as np
import pandas as pd
import pytest

from support import dbt

BUSINESSES, REVIEWS = 60, 6000


@pytest.fixture
def reviews():
    """Elite reviewers are three times as precise, long reviews are noise, the West is warmer."""
    random = np.random.default_rng(0)
    business = np.arange(REVIEWS) % BUSINESSES
    user = random.integers(400, size=REVIEWS)
    is_elite, is_long = user < 100, random.random(REVIEWS) < 0.3
    quality = np.where(is_long, 3, random.uniform(1.5, 4.5, BUSINESSES)[business])
    return pd.DataFrame(
        {
            "review_key": np.arange(REVIEWS),
            "business_key": business,
            "user_key": user,
            "reviewed_on": np.datetime64("2020-01-01") + random.integers(1000, size=REVIEWS),
            "stars": random.normal(quality, np.where(is_elite, 0.5, 1.5)).round().clip(1, 5),
            "polarity": random.normal(0.1 * (business % 2) - 0.1 * is_elite, 0.15),
            "ranking_state": "",
            "word_count": np.where(is_long, 90, 9),
            "useful": random.poisson(2, REVIEWS),
            "funny": pd.array([1, 2] + [None] * (REVIEWS - 2)),
            "cool": 0,
        }
    )


def run(folder, reviews, state="['NY', 'CA'][range % 2 + 1]"):
    path = folder / "starhouse.duckdb"
    with duckdb.connect(path) as warehouse:
        warehouse.execute(f"""
            create schema staging;
            create schema intermediate;
            create table intermediate.int_reviews__scored as from reviews;
            create table intermediate.int_percentiles__length as
                from (values ('', 9, 0), ('', 90, 1)) ranks (ranking_state, word_count, percentile);
            create table intermediate.int_businesses as
                select
                    range as business_key, range::text as business_id,
                    {state} as state,
                    ['Northeast', 'West'][range % 2 + 1] as region
                from range({reviews.business_key.max() + 1});
            create table staging.stg_users as
                select range as user_key, if(range < 100, [2020, 2021, 2022], []) as elite_years
                from range(400);
            create table intermediate.int_users as
                select
                    user_key, null::int as elite_years, len(elite_years) / 3 as elite_share,
                    null::double as average_stars
                from staging.stg_users;
        """)
    dbt(folder, "run", "--select", "intermediate.hypotheses", "marts.hypotheses")
    return duckdb.connect(path)


def answers(warehouse):
    return dict(warehouse.sql("select test, answer from rpt_hypotheses").fetchall())


def test_planted_effects_are_found_and_no_others(tmp_path, reviews):
    with run(tmp_path, reviews) as warehouse:
        assert answers(warehouse) == {
            **dict.fromkeys(["states", "regions", "regression", "elite"], "yes"),
            **dict.fromkeys(["trends", "length"], "no"),
        }
        fitted = "select term, review_count from rpt_polarity_regression where reason is null"
        assert dict(warehouse.sql(fitted).fetchall()) == dict.fromkeys(
            ["constant", "useful", "elite_share"], REVIEWS
        )


def test_reviews_that_are_all_alike_show_nothing(tmp_path, reviews):
    with run(tmp_path, reviews.assign(stars=13 / 3, polarity=0.7)) as warehouse:
        assert answers(warehouse) == {
            **dict.fromkeys(["states", "regions", "elite", "trends", "length"], "no"),
            "regression": "unknown",
        }
        for mart in ["polarity_anova", "polarity_pairs", "business_trends", "review_foresight"]:
            [(lowest, highest)] = warehouse.sql(
                f"select min(p_value), max(p_value) from rpt_{mart}"
            ).fetchall()
            assert 0.99 < lowest <= highest <= 1


def test_only_the_largest_of_many_places_are_paired(tmp_path, reviews):
    # Of 200 places, the last 60 have two reviews for each that the others have.
    places = np.resize([*range(200), *range(140, 200)], REVIEWS)
    with run(tmp_path, reviews.assign(business_key=places), state="range::text") as warehouse:
        assert warehouse.sql(
            "select count(*), min(least(group_name::int, other_group::int)) "
            "from rpt_polarity_pairs where grouped_by = 'state'"
        ).fetchall() == [(60 * 59 // 2, 140)]


def test_one_review_answers_nothing_and_says_what_is_lacking(tmp_path, reviews):
    with run(tmp_path, reviews.head(1)) as warehouse:
        found = warehouse.sql("select answer, verdict from rpt_hypotheses").fetchall()
    assert [(answer, verdict[:20]) for answer, verdict in found] == [
        ("unknown", "Not tested: it takes")
    ] * 6
