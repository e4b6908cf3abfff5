"""Count false and missed turning points on real histories with their dates shuffled."""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.trial_build import build_table, read_reviews

SIDE = 50
PLANTED = 1000
TOLERANCE = 20
REPLAYED = 150
FIRST_DAY = pd.Timestamp("2020-01-01")


def turning_points(reviews: pd.DataFrame) -> pd.DataFrame:
    numbered = reviews.assign(review_id=np.arange(len(reviews)).astype(str))
    return build_table("rpt_business_changes", {"review": numbered})


def shifted(stars: np.ndarray, step: int, rng: np.random.Generator) -> np.ndarray:
    """Move the mean by exactly one star, a star at a time, keeping every review within 1 to 5."""
    stars = stars.copy()
    for _ in stars:
        stars[rng.choice(np.flatnonzero(abs(stars + step - 3) <= 2))] += step
    return stars


def planted_trial(
    histories: list[np.ndarray], unchanged: int, rng: np.random.Generator
) -> tuple[float, int]:
    """The share of planted shifts found in about the right place, and the false finds."""
    frames, steps = [], {}
    for number in range(PLANTED + unchanged):
        stars = rng.choice(histories[number % len(histories)], 2 * SIDE, replace=False)
        if number < PLANTED:
            step = steps[str(number)] = -1 if stars[SIDE:].mean() > 3 else 1
            stars[SIDE:] = shifted(stars[SIDE:], step, rng)
        dates = pd.date_range(FIRST_DAY, periods=2 * SIDE)
        frames.append(pd.DataFrame({"business_id": str(number), "date": dates, "stars": stars}))
    changes = turning_points(pd.concat(frames))
    step = changes.business_id.map(steps)
    is_near = ((changes.changed_on - FIRST_DAY).dt.days - SIDE).abs() <= TOLERANCE
    found = changes[is_near & (np.sign(changes["shift"]) == step)]
    return found.business_id.nunique() / PLANTED, changes[step.isna()].business_id.nunique()


def vanished(histories: list[pd.DataFrame]) -> tuple[int, int]:
    """How often a business that has a turning point has none two reviews later, and of how many."""
    prefixes = {
        (number, size): history.sort_values("date")[:size].assign(business_id=f"{number} {size}")
        for number, history in enumerate(histories[:REPLAYED])
        for size in range(20, min(len(history), 160) + 1, 2)
    }
    found = set(turning_points(pd.concat(prefixes.values())).business_id)
    lasts = [
        f"{number} {size + 2}" in found
        for number, size in prefixes
        if f"{number} {size}" in found and (number, size + 2) in prefixes
    ]
    return lasts.count(False), len(lasts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--shuffles", type=int, default=3)
    arguments = parser.parse_args()
    rng = np.random.default_rng(0)
    reviews = read_reviews(arguments.data).drop(columns="text").dropna()
    by_business = reviews.groupby("business_id")
    sizes = by_business.size()
    long = sizes.index[sizes >= SIDE]

    def flagged(reviews: pd.DataFrame) -> int:
        return int(long.isin(turning_points(reviews).business_id).sum())

    print(f"Real order: {flagged(reviews)} of {len(long)} businesses with {SIDE}+ reviews")
    false = sum(
        flagged(reviews.assign(date=by_business.date.transform(lambda d: rng.permutation(d))))
        for _ in range(arguments.shuffles)
    )
    print(f"Shuffled: {false} of {len(long) * arguments.shuffles}")

    gone, had = vanished([history for _, history in by_business if len(history) >= SIDE])
    print(f"Gone after two more reviews: {gone} of {had}")

    histories = [stars.to_numpy() for _, stars in by_business.stars if len(stars) >= 2 * SIDE]
    rng.shuffle(histories)
    for unchanged in (0, 9 * PLANTED):
        share, false = planted_trial(histories, unchanged, rng)
        print(f"{PLANTED} planted among {unchanged} unchanged: {share:.1%} found, {false} false")


if __name__ == "__main__":
    main()
