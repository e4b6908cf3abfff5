"""The rating against the demo's planted truth, its own parts, and arithmetic by hand."""

from datetime import timedelta

import duckdb
import numpy as np
import pandas as pd
import pytest

from demo.businesses import LAST_DAY
from demo.world import generate
from starhouse.errors import StarhouseError
from support import dbt, write_json_lines


def table(connection, name, *key):
    return connection.sql(f"from {name}").df().set_index(list(key)).sort_index()


def test_it_finds_the_planted_truth_better_than_the_mean(demo):
    ratings = table(demo, "fct_business_ratings", "business_id")
    truth = pd.Series(
        {
            business.business_id: business.quality_on(LAST_DAY + timedelta(182))
            for business in generate().businesses
        }
    )[ratings.index]
    errors = ratings[["rating", "mean_stars"]].sub(truth, axis=0).pow(2).mean()
    assert errors["rating"] < 0.85 * errors["mean_stars"]
    assert truth.between(ratings["rating_low"], ratings["rating_high"]).mean() >= 0.85


def test_harsh_reviewers_are_lifted_and_generous_ones_lowered(demo):
    shifts = demo.sql("""
        select user_id, avg(adjusted_stars - weights.stars) as shift
        from fct_review_weights as weights join fct_reviews using (review_id) group by all
    """).df()
    leniency = {reviewer.user_id: reviewer.leniency for reviewer in generate().reviewers}
    harsh, fair, generous = shifts.groupby(shifts["user_id"].map(leniency))["shift"].mean()
    assert harsh - 0.2 > fair > generous + 0.2


def test_the_steps_and_the_weights_both_add_up_to_the_rating(demo):
    ratings = table(demo, "fct_business_ratings", "business_id")
    changes = table(demo, "rpt_rating_steps", "business_id")["change"].groupby(level=0).sum()
    assert list(ratings["mean_stars"] + changes) == pytest.approx(
        list(ratings["rating"]), abs=1e-12
    )

    weights = table(demo, "fct_review_weights", "business_id")
    from_reviews = (weights["weight_share"] * weights["adjusted_stars"]).groupby(level=0).sum()
    total = from_reviews + ratings["prior_share"] * ratings["prior_stars"]
    assert list(total) == pytest.approx(list(ratings["rating"]), abs=1e-9)

    heaviest = weights["weight_share"].groupby(level=0).nlargest(3)
    top = table(demo, "rpt_rating_top_reviews", "business_id", "weight_rank")
    assert list(top["weight_share"]) == pytest.approx(list(heaviest))


def test_the_history_shows_the_planted_decline(demo):
    declining = generate().declining
    history = table(demo, "fct_business_months", "business_id", "month")["rating"]
    own = history[declining.business_id]
    now = table(demo, "fct_business_ratings", "business_id").loc[declining.business_id]
    assert own[: pd.Timestamp(declining.change.on)].iloc[-2] - own.iloc[-1] > 0.7
    assert own.iloc[-1] == pytest.approx(now["rating"], abs=1e-6)
    assert own.iloc[-1] - own["2024-12-01"] == pytest.approx(now["rating_trend"], abs=0.005)


# Too little history to fit on, so these values and the defaults are the ones in use.
PLAIN = {"half_life_years": 0.5, "yearly_drift": 0, "prior_reviews": 2, "reversion": 0}
HISTORIES = {
    "glowing": [("2024-06-14", 5)],
    "good": [(f"2024-05-{1 + i % 28:02}", 4 + i % 3 // 2) for i in range(200)],
    "closed": [("2024-06-01", 5)] * 30,
    "ancient": [("1998-01-01", 1)],
    "mixed": [("2022-06-30", 5), ("2023-06-15", 2), ("2023-06-30", 3), ("2024-06-14", 1)],
}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    reviews = [
        {"review_id": f"{name}{i}", "business_id": name, "date": day, "stars": stars}
        for name, history in HISTORIES.items()
        for i, (day, stars) in enumerate(history)
    ]
    businesses = [
        {"business_id": name, "name": name, "state": "AZ", "is_open": int(name != "closed")}
        for name in HISTORIES
    ]
    write_json_lines(folder / "data/review.json", reviews)
    write_json_lines(folder / "data/business.json", businesses)
    marts = ["fct_business_ratings", "int_business_months", "rpt_rating_backtest"]
    marts += ["rpt_rating_parameters", "rpt_rating_steps"]
    selection = [f"+{mart}" for mart in marts]
    dbt(folder, "run", "--select", *selection, data=folder / "data", rating_parameters=PLAIN)
    with duckdb.connect(folder / "starhouse.duckdb", read_only=True) as connection:
        yield connection


def test_the_rating_and_its_history_by_hand(small):
    mixed = table(small, "fct_business_ratings", "business_id").loc["mixed"]
    days, stars = map(np.array, zip(*HISTORIES["mixed"], strict=True))

    def ages(day):
        return (np.datetime64(day) - days.astype("datetime64[D]")).astype(int) / 365.25

    def rate(day):
        fade_rate = np.sqrt(np.log(4) ** 2 + 0.007 * np.exp(-ages("2024-06-15")).sum())
        weights = np.exp(-fade_rate * ages(day)) * (ages(day) > 0)
        return np.average([*stars, mixed["prior_stars"]], weights=[*weights, 2])

    assert mixed["rating"] == pytest.approx(rate("2024-06-15"))
    months = small.sql("""
        select months.review_count, low_star_share, is_partial, round(rating, 5)
        from intermediate.int_business_months as months
        join intermediate.int_businesses using (business_key)
        where business_id = 'mixed' order by month
    """).fetchall()
    assert months == [
        (1, 0, False, round(rate("2022-07-01"), 5)),
        (2, 0.5, False, round(rate("2023-07-01"), 5)),
        (1, 1, True, round(rate("2024-06-15"), 5)),
    ]


def test_only_a_current_rating_is_ranked_or_promises_anything(small):
    ratings = table(small, "fct_business_ratings", "business_id")
    assert ratings["status"].to_dict() == {
        "ancient": "stale",
        "closed": "closed",
        "glowing": "provisional",
        "good": "current",
        "mixed": "provisional",
    }
    assert ratings["state_rank_of"].dropna().to_dict() == {"good": 1}
    assert list(ratings.index[ratings["is_ranked"]]) == ["good"]
    assert list(ratings.index[ratings["meaning"].str.contains("to expect")]) == ["good"]
    assert ratings["city_rank"].isna().all()


def test_time_stops_for_a_stale_business(small):
    ancient = table(small, "fct_business_ratings", "business_id").loc["ancient"]
    assert ancient["prior_share"] == pytest.approx(2 / 3, abs=0.01)
    assert "1998" in ancient["meaning"]


def test_a_short_history_keeps_the_defaults_and_the_vars(small):
    parameters = table(small, "rpt_rating_parameters", "parameter")
    assert parameters.query("source == 'var'")["value"].to_dict() == PLAIN
    others = parameters.drop(list(PLAIN))
    assert set(others["source"]) == {"default"}
    assert others["value"].equals(others["default_value"])
    assert small.sql("from rpt_rating_backtest").fetchall() == []


def test_a_misspelled_parameter_is_refused(tmp_path):
    with pytest.raises(StarhouseError, match="The names are half_life_years"):
        dbt(tmp_path, "parse", rating_parameters={"half_life": 2})
