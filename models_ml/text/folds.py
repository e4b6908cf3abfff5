"""The models that one training sample yields, so that no review is scored by one that saw it."""

import numpy as np
import pyarrow as pa

from models_ml.compiled import to_numpy

# Model k was fitted without fold k and scores it. Model WHOLE scores reviews outside the sample.
FOLDS = 5
WHOLE = FOLDS
STARS = np.arange(1, 6)


def folds_of(reviews: pa.Table | pa.RecordBatch) -> np.ndarray:
    """Each review's fold, from its `text_key`; `WHOLE` where that is null."""
    keys = to_numpy(reviews["text_key"], -1).astype(np.int64)
    return np.where(keys < 0, WHOLE, keys % FOLDS)


def whole_stars(stars: pa.ChunkedArray) -> np.ndarray:
    """The class that each training review belongs to: its stars, with halves rounded up."""
    return np.floor(stars.to_numpy() + 0.5).astype(np.int64)


def expected_stars(probabilities: np.ndarray) -> np.ndarray:
    """Rounded, so that the last bits of a float never decide a ranking."""
    return (probabilities * STARS).sum(axis=-1).round(4)
