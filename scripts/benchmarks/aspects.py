"""Judge aspects against people's labels: complaints in sentences, and hotels' scores.

python scripts/benchmarks/aspects.py complaints SENTENCES.json.gz RESTAURANTS
python scripts/benchmarks/aspects.py scores ASPECT_STARS.parquet HOTELS

SENTENCES has a JSON object per line, from SemEval-2014 task 4: `sentence_id`, `text`, and `labels`
from food, service, price or ambience to positive, negative, neutral or conflict. Each is built as
an unrated review beside those of RESTAURANTS. ASPECT_STARS has `review_id`, `aspect` and `stars`.

A hash holds out a quarter of the sentences and half of the hotels. Never tune on those.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.trial_build import build_table, query, read_reviews

PARTS = np.array(["tuning", "held out"])
# SemEval's service includes the wait, and its ambience cleanliness.
CATEGORIES = {name: name for name in ("food", "service", "price", "ambience")}
CATEGORIES |= {"wait": "service", "cleanliness": "ambience"}
LABELS = {"complaint": "negative", "praise": "positive"}
FEWEST_REVIEWS = 100


def complaints(labels: Path, data: Path) -> pd.DataFrame:
    """Precision and recall of each tone, over pairs of a sentence and a category."""
    sentences = pd.read_json(labels, lines=True, dtype={"sentence_id": str})
    sentences["review_id"] = "sentence " + sentences.sentence_id
    reviews = read_reviews(data)
    unrated = sentences[["review_id", "text"]].assign(business_id="new", date=reviews.date.max())
    reviews = pd.concat([reviews, unrated])
    businesses = reviews[["business_id"]].drop_duplicates()
    businesses = businesses.assign(name=businesses.business_id, categories="Restaurants")
    found = build_table("fct_review_aspects", {"review": reviews, "business": businesses})
    found = found.assign(category=found.aspect.map(CATEGORIES)).dropna(subset="category")

    parts = PARTS[[int(zlib.crc32(name.encode()) % 4 == 3) for name in sentences.sentence_id]]
    rows = {}
    for part, own in [*sentences.groupby(parts), ("all", sentences)]:
        for tone, label in LABELS.items():
            said = found[(found.tone == tone) & found.review_id.isin(own.review_id)]
            ours = set(zip(said.review_id, said.category, strict=True))
            theirs = {
                (review_id, category)
                for review_id, given in zip(own.review_id, own.labels, strict=True)
                for category in given
                if given[category] == label
            }
            right = len(ours & theirs)
            rows[part, tone] = {
                "labelled": len(theirs),
                "precision": right / len(ours),
                "recall": right / len(theirs),
                "f1": 2 * right / (len(ours) + len(theirs)),
            }
    return pd.DataFrame.from_dict(rows, orient="index")


def scores(labels: Path, data: Path) -> pd.DataFrame:
    """By aspect, the partial correlation of scores with guests' stars, given overall stars."""
    path = str(labels.resolve()).replace("'", "''")
    sql = f"""
        with hotels as (
            select business_key, business_id, avg(stars) as overall from staging.stg_reviews
            group by all having count(*) >= {FEWEST_REVIEWS}
        )
        select business_key % 2 as half, aspect, overall, score, avg(labels.stars) as given
        from read_parquet('{path}') as labels
        join (select review_id, business_id from staging.stg_reviews) using (review_id)
        join hotels using (business_id)
        join rpt_business_aspects using (business_id, aspect)
        where score is not null
        group by business_key, aspect, overall, score
    """
    rows = query(data, "rpt_business_aspects", sql).to_pandas()
    parts = [*rows.groupby(PARTS[rows.half]), ("all", rows)]
    table = pd.DataFrame({half: own.groupby("aspect").apply(_partial) for half, own in parts}).T
    return table.assign(mean=table.mean(axis=1))


def _partial(hotels: pd.DataFrame) -> float:
    def residuals(values: pd.Series) -> pd.Series:
        return values - np.polyval(np.polyfit(hotels.overall, values, 1), hotels.overall)

    return residuals(hotels.score).corr(residuals(hotels.given))


def main() -> None:
    measures = {"complaints": complaints, "scores": scores}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("labels", type=Path)
    parser.add_argument("data", type=Path)
    arguments = parser.parse_args()
    print(measures[arguments.measure](arguments.labels, arguments.data).round(3).to_string())


if __name__ == "__main__":
    main()
