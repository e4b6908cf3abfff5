"""Random histories, each beside twins to which a campaign or an honest change was added."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.stats import power_divergence

from starhouse.building import summary
from support import dbt, write_json_lines

LAST_DAY = pd.Timestamp("2024-06-30")
HISTORIES = 8
COPIED = (
    "What a place this is, and I will tell all of my friends and my family to come along here "
    "with me on every single day of the week"
)


def make_reviews():
    random = np.random.default_rng(0)

    def spread(count, days, stars, text=None):
        return [(int(random.integers(days)), stars, text) for _ in range(count)]

    businesses = {"opening": spread(30, 12, 5)}
    for number in range(HISTORIES):
        count, quality = random.integers(20, 151), random.uniform(0.3, 0.7)
        history = [
            (int(random.integers(1800)), int(1 + random.binomial(4, quality)), None)
            for _ in range(count)
        ]
        additions = {
            "left alone": [],
            "praised": spread(20, 10, 5),
            "bombed": spread(20, 10, 1),
            "one text": [(300, 5, COPIED)],
            "copied": [(300, 5, COPIED), *spread(19, 300, 5, COPIED)],
            "asking": spread(60, 180, 5),
        }
        businesses |= {f"{kind} {number}": history + added for kind, added in additions.items()}
    # The same day of June in four years, as where "two years ago" was turned into a date.
    businesses["yearly"] = [(days_ago, 5, None) for days_ago in (0, 366, 731, 1096)] * 25
    businesses["mistyped"] = [(0, 3, None), (-700, 3, None)]
    return [
        {
            "review_id": f"{name} {number}",
            "business_id": name,
            "date": f"{LAST_DAY - pd.Timedelta(days=days_ago):%Y-%m-%d}",
            "stars": stars,
            "text": text,
        }
        for name, reviews in businesses.items()
        for number, (days_ago, stars, text) in enumerate(reviews)
    ]


@pytest.fixture(scope="module")
def warehouse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaigns")
    write_json_lines(folder / "data/review.json", make_reviews())
    marts = ["fct_business_ratings", "fct_review_weights", "rpt_rating_steps", "rpt_stray_dates"]
    dbt(folder, "run", "--select", *[f"+{mart}" for mart in marts], data=folder / "data")
    with duckdb.connect(folder / "starhouse.duckdb", read_only=True) as connection:
        yield connection


def by_kind(warehouse, column):
    """A row for each history, and a column for each kind of twin."""
    ratings = warehouse.sql("from fct_business_ratings where business_id like '% %'").df()
    ratings[["kind", "history"]] = ratings["business_id"].str.rsplit(n=1, expand=True)
    return ratings.pivot(index="history", columns="kind", values=column)


@pytest.mark.parametrize("kind", ["praised", "bombed"])
def test_a_burst_moves_the_mean_and_hardly_the_rating(warehouse, kind):
    ratings, means = by_kind(warehouse, "rating"), by_kind(warehouse, "mean_stars")
    assert (means[kind] - means["left alone"]).abs().mean() > 0.3
    assert (ratings[kind] - ratings["left alone"]).abs().max() < 0.1


def test_copies_count_once_however_slowly_they_come(warehouse):
    ratings = by_kind(warehouse, "rating")
    assert list(ratings["copied"]) == pytest.approx(list(ratings["one text"]), abs=0.01)
    assert (by_kind(warehouse, "discounted_count")["copied"] >= 19).all()


def test_asking_for_reviews_comes_through_in_half_a_year(warehouse):
    ratings, means = by_kind(warehouse, "rating"), by_kind(warehouse, "mean_stars")
    assert (ratings["asking"] - ratings["left alone"] > means["asking"] - means["left alone"]).all()


@pytest.mark.parametrize("business_id", ["opening", "yearly"])
def test_a_new_opening_and_rounded_dates_are_no_burst(warehouse, business_id):
    found = warehouse.sql(f"""
        select discounted_count, rating > 4.4 from fct_business_ratings
        where business_id = '{business_id}'
    """)
    assert found.fetchall() == [(0, True)]


def test_the_discount_is_a_step_and_the_steps_add_up(warehouse):
    steps = warehouse.sql("""
        select steps.*, mean_stars, rating
        from rpt_rating_steps as steps join fct_business_ratings using (business_id)
        where business_id = 'bombed 0' order by step_number
    """).df()
    discount = steps.set_index("step").loc["copies and bursts"]
    assert discount["change"] > 0.2
    assert "faster than usual" in discount["reason"]
    assert discount["mean_stars"] + steps["change"].sum() == pytest.approx(discount["rating"])


def test_each_discount_follows_from_a_g_test(warehouse):
    weights = warehouse.sql("""
        from fct_review_weights
        where business_id similar to '(asking|bombed|praised) [0-2]' order by review_id
    """).df()
    expected = pd.Series(0.0, weights.index)
    for _, own in weights.groupby("business_id"):
        days, is_high = (own["reviewed_at"] - LAST_DAY).dt.days.to_numpy(), own["stars"].values > 3
        calendar = np.arange(days.min(), 1)
        for row, day, high in zip(own.index, days, is_high, strict=True):
            is_near, is_alike = abs(days - day) <= 14, is_high == high
            is_rest = ~is_near & (abs(days - day) <= 365)
            period, baseline = ((abs(calendar - day) <= radius).sum() for radius in (14, 365))
            counts = np.array([(is_near & is_alike).sum(), is_rest.sum() + 1])
            lengths = np.array([1.25 * period, baseline - period])
            usual = counts.sum() * lengths / lengths.sum()
            if counts[0] >= 4 and counts[0] > usual[0]:
                evidence = power_divergence(counts, usual, lambda_="log-likelihood").statistic / 2
                allowed = ((is_rest & is_alike).sum() + 1) * period / (baseline - period)
                expected[row] = np.interp(evidence, [3, 7], [0, 1 - allowed / counts[0]])
    assert expected.between(0.05, 0.7).any()
    assert list(weights["discount"]) == pytest.approx(list(expected), abs=1e-6)


def test_a_stray_date_is_reported_and_is_not_the_as_of_date(warehouse):
    assert warehouse.sql("select distinct as_of from fct_business_ratings").fetchall() == [
        (LAST_DAY.date(),)
    ]
    ((line,),) = warehouse.sql(summary.STRAYS).fetchall()
    assert line == "2026-05-31: review mistyped 1, and the others end on 2024-06-30"
