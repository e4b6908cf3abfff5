"""Backtest the rating and its rivals, with paired bootstrap intervals over businesses.

python scripts/benchmarks/rating_backtest.py DATA --cuts 2006-01-01 2007-01-01 [--parts]
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from scipy.stats import rankdata

from benchmarks.trial_build import project_for

RESAMPLES = 1000
PARTS = [
    ["lookalike_pull"],
    ["length_weight", "length_pull"],
    ["yearly_drift"],
    ["text_share"],
    ["harshness_share"],
    ["reversion"],
]
GAIN = """
    select mse_gain from rpt_rating_backtest
    where method = 'rating' and cut_on is null and history = 'all'
"""
SUMMARY = """
    select
        coalesce(cast(cut_on as string), 'pooled') as cut, history, business_count as businesses,
        mse / (1 - mse_gain) as plain_mse, mse, noise_mse, mse_gain, mse_gain_low,
        mse_gain_high, excess_gain, coverage
    from rpt_rating_backtest
    where method = 'rating' and (cut_on is null or history = 'all')
    order by history != 'all', cut_on nulls last, try_cast(regexp_extract(history, '[0-9]+') as int)
"""


def measure(scores: np.ndarray, later: np.ndarray) -> np.ndarray:
    """The MSE and the rank correlation of each column of scores."""
    ranks = rankdata(np.column_stack([scores, later]), axis=0)
    errors = (scores - later[:, None]) ** 2
    return np.array([errors.mean(axis=0), np.corrcoef(ranks, rowvar=False)[-1, :-1]])


def compare(pair: pd.DataFrame) -> dict[str, str]:
    """A rival's measures, and the rating's lead with a 95% interval.

    A business is resampled with all its cuts, since its errors at those are alike.
    """
    scores, later = pair[["score", "rating"]].to_numpy(), pair["later_mean"].to_numpy()
    businesses = list(pair.groupby("business_key").indices.values())
    random = np.random.default_rng(0)

    def leads(rows: np.ndarray) -> list[float]:
        (rival_mse, mse), (rival_correlation, correlation) = measure(scores[rows], later[rows])
        return [1 - mse / rival_mse, correlation - rival_correlation]

    draws = random.integers(len(businesses), size=(RESAMPLES, len(businesses)))
    resampled = [leads(np.concatenate([businesses[i] for i in draw])) for draw in draws]
    gain, lead = np.vstack(
        [leads(np.arange(len(pair))), np.quantile(resampled, [0.025, 0.975], 0)]
    ).T
    mse, correlation = measure(scores, later)[:, 0]
    result = {
        "spearman": f"{correlation:.3f}",
        "rating's lead": "{:+.3f} [{:+.3f}, {:+.3f}]".format(*lead),
    }
    if pair["predicts_stars"].all():
        result |= {"mse": f"{mse:.3f}", "rating's gain": "{:.1%} [{:.1%}, {:.1%}]".format(*gain)}
    return result


def report(warehouse: Path) -> None:
    with duckdb.connect(warehouse, read_only=True) as connection:
        summary = connection.sql(SUMMARY).df()
        scores = connection.sql("from intermediate.int_backtest_scores order by all").df()
    if scores.empty:
        sys.exit("No cut has 100 reviews before it and a business with five reviews after it.")
    print(summary.to_string(index=False, float_format="{:.3f}".format))
    ratings = scores.query("method == 'rating'").set_index(["cut_on", "business_key"])["score"]
    pairs = scores.join(ratings.rename("rating"), on=["cut_on", "business_key"])
    # The formula has no score for most businesses where the reviews are not in English.
    pairs = pairs.groupby("method").filter(lambda pair: len(pair) > len(ratings) / 2)
    rivals = {method: compare(pair) for method, pair in pairs.groupby("method")}
    print("\nAll cuts pooled:")
    print(pd.DataFrame(rivals).T.to_string(na_rep=""))


def report_parts(data: Path, warehouse: Path, dbt_vars: dict[str, object]) -> None:
    """The pooled gain with each part of the rating switched off, and the rest fitted again."""

    def gain(changed_model: str, **parameters: float) -> str:
        project = project_for(data, warehouse, **dbt_vars | {"rating_parameters": parameters})
        project.invoke(["run", "--select", f"{changed_model},+rpt_rating_backtest"])
        with duckdb.connect(warehouse, read_only=True) as connection:
            return f"{connection.sql(GAIN).fetchall()[0][0]:.1%}"

    print("\nPooled gain without:")
    for names in PARTS:
        print(" ", gain("int_rating_defaults+", **dict.fromkeys(names, 0)), *names)
    gain("int_rating_defaults")
    with duckdb.connect(warehouse) as connection:
        connection.execute("delete from intermediate.int_reviews__discounted")
    print(" ", gain("int_reviews__credited+"), "the discount of copies and bursts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cuts", nargs="+", required=True, metavar="DATE")
    parser.add_argument("--months", type=int, default=12, help="the horizon after each cut")
    parser.add_argument(
        "--vars", type=json.loads, default={}, metavar="JSON", help="other dbt vars"
    )
    parser.add_argument("--parts", action="store_true", help="also switch off each part in turn")
    arguments = parser.parse_args()
    dbt_vars = {"backtest_cuts": arguments.cuts, "backtest_months": arguments.months}
    with tempfile.TemporaryDirectory() as folder:
        warehouse = Path(folder, "starhouse.duckdb")
        project = project_for(arguments.data, warehouse, **dbt_vars | arguments.vars)
        project.invoke(["run", "--select", "+rpt_rating_backtest"])
        report(warehouse)
        if arguments.parts:
            report_parts(arguments.data, warehouse, dbt_vars | arguments.vars)


if __name__ == "__main__":
    main()
