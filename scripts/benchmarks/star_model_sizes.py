"""Measure the star model against the number of training rows, and on an owner's small data.

python scripts/benchmarks/star_model_sizes.py DATA

Every model is fitted without fold 0 and scored on it.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline

from benchmarks.text_samples import measure, rated_reviews, star_probabilities
from models_ml.stars.fitting import fit_star_model
from models_ml.stars.scoring import StarModel
from models_ml.text.folds import STARS, WHOLE, folds_of, whole_stars

SIZES = [0, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 200_000, 400_000]
# An owner's export: this many reviews with one to five stars, each cut to its first sentences.
OWNER_COUNTS = [75, 30, 45, 150, 1200]
OPENING = r"(?s)^(.{40,}?[.!?])\s.*"


def fit_and_score(train: pa.Table, test: pa.Table) -> tuple[np.ndarray, float]:
    started = time.perf_counter()
    table = fit_star_model(train)
    seconds = time.perf_counter() - started
    return star_probabilities(StarModel(table), test["text"], np.full(len(test), WHOLE)), seconds


def by_size(train: pa.Table, test: pa.Table) -> pd.DataFrame:
    fit_and_score(train[:1000], test[:1])
    rows = {}
    for size in sorted({min(size, len(train)) for size in SIZES}):
        probabilities, seconds = fit_and_score(train[:size], test)
        rows[size] = measure(probabilities, test["stars"]) | {"seconds to fit": seconds}
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis(columns="train_rows")


def as_an_owner_has_them(reviews: pa.Table) -> pa.Table:
    stars = whole_stars(reviews["stars"])
    rows = [np.flatnonzero(stars == star)[:count] for star, count in enumerate(OWNER_COUNTS, 1)]
    chosen = reviews.take(np.concatenate(rows))
    openings = pc.replace_substring_regex(chosen["text"], OPENING, r"\1")
    return chosen.drop_columns("text").append_column("text", openings)


def on_small_data(train: pa.Table, test: pa.Table) -> pd.DataFrame:
    stars, is_low = whole_stars(train["stars"]), test["stars"].to_numpy() <= 2
    stock = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(C=30))
    stock.fit(train["text"].to_pylist(), stars)
    models = {
        "base rate": np.tile((stars[:, None] == STARS).mean(axis=0), (len(test), 1)),
        "TF-IDF logistic regression": stock.predict_proba(test["text"].to_pylist()),
        "lexicon alone": fit_and_score(train[:0], test)[0],
        "star model": fit_and_score(train, test)[0],
    }
    rows = {
        name: measure(probabilities, test["stars"])
        | {
            "AUC for 1-2 stars": roc_auc_score(is_low, -probabilities @ STARS),
            "their mean text_stars": np.mean(probabilities[is_low] @ STARS),
        }
        for name, probabilities in models.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    reviews = rated_reviews(parser.parse_args().data, train_rows=SIZES[-1] * 2)
    train, test = reviews.filter(folds_of(reviews) != 0), reviews.filter(folds_of(reviews) == 0)
    print(by_size(train, test).round(3).to_string())
    train, test = as_an_owner_has_them(train), as_an_owner_has_them(test)
    print(f"\n{len(train):,} short texts, mostly with five stars; tested on {len(test):,} more")
    print(on_small_data(train, test).round(3).to_string())


if __name__ == "__main__":
    main()
