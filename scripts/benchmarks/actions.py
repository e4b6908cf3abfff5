"""Plant complaints in real histories to test rpt_actions, and shuffle them to test rpt_alerts."""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.trial_build import build_tables, read_reviews

# One business in this many gets a plant, so that most of its peers have none.
ONE_IN = 3
FEWEST_REVIEWS = 30
PLANTED_SHARE = 0.3
LOSSES = [1, 2]
FEWEST_PASSAGES = 30
SLIP_DAYS, FEWEST_SLIPPED, SLIP_SHARE = 91, 10, 0.6
ALERT_MONTHS = 24


class Trial:
    """A set's reviews, and the complaints in them, which serve as the passages to plant."""

    def __init__(self, data: Path, most_reviews: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        reviews = read_reviews(data).dropna()
        sizes = reviews.business_id.value_counts().sort_index().sample(frac=1, random_state=seed)
        self.reviews = reviews[
            reviews.business_id.isin(sizes.index[sizes.cumsum() <= most_reviews])
        ]
        (listed,) = build_tables(["staging.stg_businesses"], data)
        columns = ["business_id", "name", "brand", "city", "state", "latitude", "longitude"]
        self.businesses = listed[columns] if len(listed) else None
        tables = [
            "fct_review_aspects",
            "intermediate.int_aspects__windows",
            "intermediate.int_businesses",
        ]
        mentions, windows, businesses = self.build(tables, self.reviews)
        complaints = mentions[mentions.is_complaint & (mentions.stars <= 2)].sort_values(
            "review_id"
        )
        # A passage that serves two aspects would plant both.
        complaints = complaints.drop_duplicates(["review_id", "quote"], keep=False)
        passages = complaints.groupby("aspect").quote.agg(list)
        self.passages = passages[passages.map(len) >= FEWEST_PASSAGES]
        windows = windows.merge(businesses[["business_key", "business_id"]])
        self.windows = windows.set_index("business_id").sort_index()

    def build(self, tables: list[str], reviews: pd.DataFrame) -> list[pd.DataFrame]:
        listed = {} if self.businesses is None else {"business": self.businesses}
        return build_tables(tables, {"review": reviews, **listed})

    def plant(self, reviews: pd.DataFrame, rows: pd.Index, share: float) -> tuple[str, float]:
        """Add one aspect's complaints to some rows, and return it with the mean stars lost."""
        aspect, loss = self.rng.choice(self.passages.index), self.rng.choice(LOSSES)
        hit = self.rng.choice(rows, round(share * len(rows)), replace=False)
        before = reviews.stars[rows].mean()
        reviews.loc[hit, "stars"] = np.maximum(reviews.stars[hit] - loss, 1)
        reviews.loc[hit, "text"] += " " + self.rng.choice(self.passages[aspect], len(hit)) + "."
        return aspect, before - reviews.stars[rows].mean()

    def actions(self, is_dealt: bool) -> str:
        """Dealing the reviews out among the businesses leaves none a problem but the planted."""
        reviews = self.reviews.copy()
        if is_dealt:
            dealt = reviews.iloc[self.rng.permutation(len(reviews))]
            reviews["stars"], reviews["text"] = dealt.stars.to_numpy(), dealt.text.to_numpy()
        busy = self.windows[self.windows.recent_text_count >= FEWEST_REVIEWS].recent_since
        truth = pd.DataFrame(
            [
                (business, *self.plant(reviews, _since(reviews, business, since), PLANTED_SHARE))
                for business, since in busy.sample(frac=1 / ONE_IN, random_state=self.rng).items()
            ],
            columns=["subject", "aspect", "loss"],
        )
        actions, aspects = self.build(["rpt_actions", "intermediate.int_business_aspects"], reviews)
        actions = actions[actions.subject_kind == "business"]
        found = truth.merge(actions, how="left")
        # Each build discovers its themes anew, and may rename or lose some.
        kept = found[found.aspect.isin(aspects.aspect)]
        others = busy.index.difference(truth.subject)
        is_clear = others.isin(actions.subject[actions.is_clear])
        return (
            f"\n  all: {_scores(found)}\n  whose aspect is still there: {_scores(kept)}"
            f"\n  {is_clear.mean():.0%} of {len(others)} others have a clear action"
        )

    def alerts(self) -> str:
        """Each business keeps its dates and its reviews, paired at random."""
        reviews = self.reviews.copy()
        reviews["date"] = reviews.groupby("business_id").date.transform(self.rng.permutation)
        last = reviews.date.max()
        since = last - pd.Timedelta(days=SLIP_DAYS)
        counts = reviews[reviews.date >= since].groupby("business_id").size()
        slipped = (
            counts[counts >= FEWEST_SLIPPED].sample(frac=1 / ONE_IN, random_state=self.rng).index
        )
        for business in slipped:
            self.plant(reviews, _since(reviews, business, since), SLIP_SHARE)
        (alerts,) = self.build(["rpt_alerts"], reviews)
        alerts = alerts[alerts.subject_kind == "business"]

        months = reviews.assign(month=reviews.date.dt.to_period("M"))
        months = months[months.month > last.to_period("M") - ALERT_MONTHS]
        reviewed = (
            months[~months.business_id.isin(slipped)].groupby(["business_id", "month"]).ngroups
        )
        false = alerts[~alerts.subject.isin(slipped)].groupby(["subject", "month"]).ngroups
        found = slipped.isin(alerts.subject[alerts.evidence_until >= since]).sum()
        return (
            f"{false} alerted in {reviewed:,} reviewed branch-months ({false / reviewed:.2%}); "
            f"{found} of {len(slipped)} planted slips found"
        )


def _scores(found: pd.DataFrame) -> str:
    covered = found.loss.between(found.stars_at_stake_low, found.stars_at_stake_high)
    return (
        f"{len(found)} planted, first {(found['rank'] == 1).mean():.0%}, "
        f"covered {covered.mean():.0%}, "
        f"mean stake {found.stars_at_stake.fillna(0).mean():.2f} for {found.loss.mean():.2f}"
    )


def _since(reviews: pd.DataFrame, business: str, day: pd.Timestamp) -> pd.Index:
    return reviews.index[(reviews.business_id == business) & (reviews.date >= day)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--reviews", type=int, default=50_000, help="use about this many")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    trial = Trial(arguments.data, arguments.reviews, arguments.seed)
    print("Real histories:", trial.actions(is_dealt=False), flush=True)
    print("Dealt out:", trial.actions(is_dealt=True), flush=True)
    print("Shuffled dates:", trial.alerts())


if __name__ == "__main__":
    main()
