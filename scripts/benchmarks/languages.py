"""Judge stars from text in each language of a data set, on held-out reviews.

python scripts/benchmarks/languages.py DATA... [--train-rows N]

The model learns from the first N reviews of the training sample, and the lexicon from none. The
correlation is between `text_stars` and the reviewer's stars.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from benchmarks.text_samples import measure, rated_reviews, star_probabilities
from models_ml.stars.fitting import fit_star_model
from models_ml.stars.scoring import StarModel
from models_ml.text.batch import in_batches
from models_ml.text.folds import STARS, folds_of
from models_ml.text.languages import language_codes

FEWEST_REVIEWS = 200


def by_language(reviews: pa.Table, train_rows: int | None) -> pd.DataFrame:
    texts, stars, folds = reviews["text"], reviews["stars"], folds_of(reviews)
    languages = language_codes(np.concatenate([batch.languages for batch in in_batches(texts)]))
    codes = pd.Series(languages.fill_null("untold").to_pylist())
    model, lexicon = (
        star_probabilities(StarModel(fit_star_model(reviews[:size])), texts, folds)
        for size in (train_rows, 0)
    )
    rows = {}
    for code, count in codes.value_counts().loc[lambda counts: counts >= FEWEST_REVIEWS].items():
        is_own = (codes == code).to_numpy()
        given = stars.filter(is_own)
        rows[code] = {
            "reviews": count,
            **measure(model[is_own], given),
            "mse of the mean": np.var(given.to_numpy()),
            "correlation": np.corrcoef(model[is_own] @ STARS, given)[0, 1],
            "lexicon's": np.corrcoef(lexicon[is_own] @ STARS, given)[0, 1],
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--train-rows", type=int)
    arguments = parser.parse_args()
    for data in arguments.data:
        results = by_language(rated_reviews(data), arguments.train_rows)
        print(f"\n{data}\n{results.round(3).to_string()}", flush=True)


if __name__ == "__main__":
    main()
