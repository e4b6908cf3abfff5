"""Reviews for the text benchmarks, read as a build reads them."""

from pathlib import Path

import numpy as np
import pyarrow as pa

from benchmarks.trial_build import query
from models_ml.engine import BATCH_ROWS
from models_ml.stars.scoring import StarModel
from models_ml.text.batch import TextBatch
from models_ml.text.folds import STARS, whole_stars

RATED = """
    select review_key, text, stars, text_key from intermediate.int_reviews__training
    where in_star_sample order by review_key
"""


def rated_reviews(data: Path, **dbt_vars: object) -> pa.Table:
    """The star model's training sample."""
    return query(data, "int_reviews__training", RATED, **dbt_vars)


def star_probabilities(model: StarModel, texts: pa.ChunkedArray, folds: np.ndarray) -> np.ndarray:
    batches = [slice(start, start + BATCH_ROWS) for start in range(0, len(texts), BATCH_ROWS)]
    return np.vstack(
        [model.read(TextBatch(texts[rows]), folds[rows]).probabilities for rows in batches]
    )


def measure(probabilities: np.ndarray, stars: pa.ChunkedArray) -> dict[str, float]:
    """The accuracy of the likeliest stars, and the mean squared error of the expected stars."""
    return {
        "accuracy": np.mean(STARS[probabilities.argmax(axis=1)] == whole_stars(stars)),
        "mse": np.mean((probabilities @ STARS - stars.to_numpy()) ** 2),
    }
