"""Plant campaigns, and honest changes, in real histories, and measure how far each score moves.

python scripts/benchmarks/rating_attacks.py DATA [--targets 30] [--attacks copies "slow drip"]

Planted reviews are by new reviewers, and there is no users file. Their texts are real ones with the
same stars, from businesses that are not targets. Each attack is a whole build of its own.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.trial_build import build_table, query

TARGET_SIZES = (20, 150)
COPIED_WORDS = 40
MONTHS = (1, 2, 3, 4, 6)
SCORES = """
    select business_id, 'rating' as method, rating as score
    from intermediate.int_businesses__rated join intermediate.int_businesses using (business_key)
    where scenario = 'now'
    union all
    select business_id, method, score
    from intermediate.int_backtest_rivals join intermediate.int_businesses using (business_key)
    where cut_on = (from intermediate.int_as_of select as_of) and method not like 'formula%'
"""


@dataclass(frozen=True)
class Campaign:
    stars: int
    count: int = 20
    days: int = 10
    ended_days_ago: int = 0
    is_copied: bool = False


ATTACKS = {
    "five-star burst": Campaign(5),
    "one-star burst": Campaign(1),
    "earlier burst": Campaign(5, ended_days_ago=90),
    "copies": Campaign(5, days=4, is_copied=True),
    "slow copies": Campaign(5, days=365, is_copied=True),
    "small burst": Campaign(5, count=5),
    "month-long burst": Campaign(5, days=30),
    "slow drip": Campaign(5, days=365),
}


def read_reviews(data: Path) -> pd.DataFrame:
    columns = "review_id, business_id, user_id, reviewed_at as date, stars, text"
    sql = f"select {columns} from intermediate.int_reviews__in_scope order by review_key"
    return query(data, "int_reviews__in_scope", sql).to_pandas()


def plant(reviews: pd.DataFrame, targets: pd.Index, campaign: Campaign) -> pd.DataFrame:
    """The campaign's reviews at each target. They end before the last day, which is a cut."""
    random = np.random.default_rng(0)
    is_long = reviews["text"].str.count(" ") >= COPIED_WORDS * campaign.is_copied
    donors = reviews[is_long & ~reviews["business_id"].isin(targets)]
    texts = donors.loc[donors["stars"] == campaign.stars, "text"].drop_duplicates().to_numpy()
    chosen = [
        random.choice(texts, 1 if campaign.is_copied else campaign.count, replace=False)
        for _ in targets
    ]
    ids = [f"planted-{number}" for number in range(len(targets) * campaign.count)]
    days_ago = 1 + campaign.ended_days_ago + random.integers(campaign.days, size=len(ids))
    return pd.DataFrame(
        {
            "review_id": ids,
            "business_id": targets.repeat(campaign.count),
            "user_id": ids,
            "date": reviews["date"].max() - pd.to_timedelta(days_ago, "D"),
            "stars": campaign.stars,
            "text": np.concatenate([np.resize(own, campaign.count) for own in chosen]),
        }
    )


def scores(reviews: pd.DataFrame) -> pd.DataFrame:
    """Each business's rating, and its rivals' scores at a cut on the last day."""
    last_day = reviews["date"].max()
    cuts = [f"{last_day - pd.DateOffset(years=years):%Y-%m-%d}" for years in (3, 0)]
    with TemporaryDirectory() as folder:
        reviews.to_parquet(Path(folder, "review.parquet"), index=False)
        found = query(Path(folder), "int_backtest_scores", SCORES, backtest_cuts=cuts).to_pandas()
    return found.pivot(index="business_id", columns="method", values="score")


def attack(reviews: pd.DataFrame, targets: pd.Index, names: list[str]) -> pd.DataFrame:
    before, moves = scores(reviews), {}
    for name in names:
        after = scores(pd.concat([reviews, plant(reviews, targets, ATTACKS[name])]))
        moved = (after - before).abs()
        moves[name] = moved.loc[targets].mean().to_dict() | {
            "rating, at most": moved.loc[targets, "rating"].max(),
            "rating of others": moved["rating"].drop(targets).mean(),
        }
    return pd.DataFrame(moves).T


def honest_changes(reviews: pd.DataFrame, targets: pd.Index) -> pd.DataFrame:
    """The share of a change's pull on the rating that the discount lets through, by its months.

    The discount depends on dates and stars alone, so one build without text holds every case.
    """
    histories = reviews[reviews["business_id"].isin(targets)]
    is_recent = histories["date"] > reviews["date"].max() - pd.DateOffset(years=1)
    usual_pace = max(1, round(is_recent.sum() / len(targets) / 12))
    changes = {
        "turns bad, at the usual pace": (1, usual_pace, histories),
        "opens, with 30 a month": (5, 30, histories[:0]),
        "asks, and gets 10 a month": (5, 10, histories),
        "asks, and gets 30 a month": (5, 30, histories),
    }
    cases: list[pd.DataFrame] = []
    for change, (stars, pace, history) in changes.items():
        for months in MONTHS:
            planted = plant(reviews, targets, Campaign(stars, pace * months, 30 * months))
            case = pd.concat([history, planted]).drop(columns=["text", "user_id"])
            case["business_id"] += f"|{change}|{months}"
            case["review_id"] += f"-{len(cases)}"
            cases.append(case)
    weights = build_table("fct_review_weights", {"review": pd.concat(cases)})
    weights[["change", "months"]] = weights["business_id"].str.extract(r"\|([^|]+)\|(\d+)$")
    is_planted = weights["review_id"].str.startswith("planted")
    weights["planted"] = weights["weight_share"] * is_planted
    weights["withheld"] = weights["planted"] * weights["discount"] / (1 - weights["discount"])
    sums = weights.groupby(["change", "months", "business_id"])[["planted", "withheld"]].sum()
    sums["undiscounted"] = (sums["planted"] + sums["withheld"]) / (1 + sums["withheld"])
    totals = sums.groupby(["change", "months"]).sum()
    return (totals["planted"] / totals["undiscounted"]).unstack()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--targets", type=int, default=30, help="businesses attacked at once")
    parser.add_argument("--attacks", nargs="+", choices=ATTACKS, default=list(ATTACKS))
    arguments = parser.parse_args()
    reviews = read_reviews(arguments.data)
    sizes = reviews.groupby("business_id").size()
    eligible = sizes[sizes.between(*TARGET_SIZES)]
    targets = eligible.sample(min(arguments.targets, len(eligible)), random_state=0).index
    print(f"Mean move in stars, at {len(targets)} businesses:")
    print(attack(reviews, targets, arguments.attacks).to_string(float_format="{:.2f}".format))
    print("\nShare of an honest change that comes through, by months since it began:")
    print(honest_changes(reviews, targets).to_string(float_format="{:.0%}".format))


if __name__ == "__main__":
    main()
