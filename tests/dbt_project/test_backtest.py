"""The backtest hides the future, and measures what pandas and SciPy measure."""

import gzip
import json
import random
import shutil

import numpy as np
import pandas as pd
import pytest
from scipy.stats import bootstrap, spearmanr

from support import DEMO_DATA, dbt, write_json_lines

CUT = "2023-01-01"


def test_rewriting_later_reviews_changes_no_score_at_the_cut(demo, tmp_path):
    data = shutil.copytree(DEMO_DATA, tmp_path / "data", ignore=shutil.ignore_patterns("review*"))
    with gzip.open(DEMO_DATA / "review.json.gz") as lines:
        reviews = [json.loads(line) for line in lines]
    chance = random.Random(0)
    for review in [review for review in reviews if review["date"] >= CUT]:
        for field in ["business_id", "user_id", "text", "useful"]:
            review[field] = chance.choice(reviews)[field]
        review["stars"] = 6 - review["stars"]
        if chance.random() < 0.2:
            reviews.append(review | {"review_id": f"again {review['review_id']}", "stars": 1})
    chance.shuffle(reviews)
    write_json_lines(data / "review.json", reviews)
    dbt(tmp_path, "run", "--select", "+int_backtest_scores", data=data)
    demo.execute(f"attach '{tmp_path / 'starhouse.duckdb'}' as rewritten (read_only)")

    def is_unchanged(table, where):
        before, after = (
            demo.sql(f"from {name}.intermediate.{table} where {where} order by all").fetchall()
            for name in ["demo", "rewritten"]
        )
        assert len(before) > 50
        return before == after

    for table, day in [("int_businesses__rated", "rated_on"), ("int_backtest_rivals", "cut_on")]:
        assert is_unchanged(table, f"{day} = '{CUT}'")
        assert not is_unchanged(table, f"{day} > '{CUT}'")


@pytest.fixture
def scores(demo):
    return demo.sql("""
        select *, cast(cut_on as string) as cut from intermediate.int_backtest_scores
        join intermediate.int_businesses using (business_key)
    """).df()


def test_rivals_and_outcomes_follow_their_definitions(demo, scores):
    reviews = demo.sql("select business_id, reviewed_at, stars, polarity from fct_reviews").df()
    reviews["days"] = (pd.Timestamp(CUT) - reviews["reviewed_at"].dt.floor("D")).dt.days
    earlier, later = reviews.query("days > 0"), reviews.query("-365 < days <= 0")

    def by_hand(own):
        fresh = 0.5 ** (own["days"] / 365.25)
        padded = np.append(own["stars"], [1, 2, 3, 4, 5])
        texts = own.dropna()
        return pd.Series(
            {
                "plain mean": own["stars"].mean(),
                "Bayesian average": np.append(own["stars"], [earlier["stars"].mean()] * 5).mean(),
                "Trustpilot style": np.average([*own["stars"], 3.5], weights=[*fresh, 7]),
                "Evan Miller": padded.mean() - 1.645 * padded.std() / np.sqrt(len(padded) + 1),
                "formula, no quality": np.average(
                    texts["polarity"], weights=1 / (1 + (texts["days"] - 1) // 182.625)
                ),
            }
        )

    outcomes = later.groupby("business_id")["stars"].agg(["count", "mean", "sem"])
    expected = earlier.groupby("business_id").apply(by_hand).join(outcomes).query("count >= 5")
    at_cut = scores[scores["cut"] == CUT].set_index("business_id").sort_index()
    for method in expected.columns[:5]:
        own = at_cut[at_cut["method"] == method]
        assert own["score"].to_dict() == pytest.approx(expected[method].to_dict())
    assert own["later_mean"].to_dict() == pytest.approx(expected["mean"].to_dict())
    assert own["noise"].to_dict() == pytest.approx((expected["sem"] ** 2).to_dict())


@pytest.mark.parametrize(
    ("where", "rows"),
    [
        ("cut_on is null and history = 'all'", "earlier_count > 0"),
        (
            f"cut_on = '{CUT}' and history = '20-99'",
            f"cut == '{CUT}' and 20 <= earlier_count < 100",
        ),
    ],
)
def test_the_report_agrees_with_scipy(demo, scores, where, rows):
    report = demo.sql(f"from rpt_rating_backtest where {where}").df().set_index("method")
    methods = dict(list(scores.query(rows).groupby("method")))
    assert len(report) == len(methods) == 9
    for method, own in methods.items():
        correlation = spearmanr(own["score"].round(9), own["later_mean"].round(9)).statistic
        assert report.loc[method, "rank_correlation"] == pytest.approx(correlation, abs=1e-6)

    rating, plain = methods["rating"], methods["plain mean"]
    errors = rating["score"] - rating["later_mean"]
    mse, plain_mse = (errors**2).mean(), ((plain["score"] - plain["later_mean"]) ** 2).mean()
    covered = errors.abs() <= 1.645 * np.sqrt(rating["variance"] + rating["noise"])
    measured = report.loc["rating", ["mse", "noise_mse", "mse_gain", "coverage"]]
    assert list(measured) == pytest.approx(
        [mse, rating["noise"].mean(), 1 - mse / plain_mse, covered.mean()]
    )
    assert report["mse"].isna().sum() == 5


def test_the_interval_of_the_gain_is_a_bootstrap_over_businesses(demo, scores):
    rating = scores.query("method == 'rating'")
    errors = rating.groupby("business_id")[["squared_error", "plain_error"]].sum().to_numpy().T
    expected = bootstrap(
        errors,
        lambda own, plain, axis: 1 - own.sum(axis) / plain.sum(axis),
        paired=True,
        method="percentile",
        rng=0,
    ).confidence_interval
    ((low, high, outcome, verdict),) = demo.sql("""
        select mse_gain_low, mse_gain_high, outcome, verdict from rpt_rating_backtest
        where method = 'rating' and cut_on is null and history = 'all'
    """).fetchall()
    assert (low, high) == pytest.approx(expected, abs=0.15 * (high - low))
    assert outcome == ("better" if low > 0 else "unclear")
    assert f"{errors.shape[1]} businesses" in verdict
    assert f"{low:.0%} to {high:.0%}" in verdict


def test_a_handful_of_businesses_gets_no_percentage(demo):
    report = demo.sql("from rpt_rating_backtest where method = 'rating'").df()
    few = report[report["business_count"] < 10]
    assert set(few["outcome"]) == {"too few"}
    shares = ["mse_gain", "mse_gain_low", "excess_gain", "coverage", "rank_correlation"]
    assert few[shares].isna().all(axis=None)
    assert not few["verdict"].str.contains("%").any()
