"""Training samples for the text models' tests."""

import zlib

import pyarrow as pa
from pyarrow import json

from support import DEMO_DATA


def sample_of(texts, stars, segments=None):
    """The rows as int_reviews__with_folds gives them, with every review in every sample."""
    return pa.table(
        {
            "review_key": pa.array(range(len(texts)), pa.int64()),
            "text": pa.array(texts, pa.string()),
            "stars": pa.array(stars, pa.float64()),
            "segment": pa.array(segments or ["Restaurants"] * len(texts), pa.string()),
            "text_key": pa.array([zlib.crc32(text.encode()) for text in texts], pa.int64()),
            "in_nb_sample": pa.repeat(True, len(texts)),
            "in_global_nb_sample": pa.repeat(True, len(texts)),
        }
    )


def demo_reviews(count):
    """Texts and stars, spread over the whole demo."""
    reviews = json.read_json(DEMO_DATA / "review.json.gz").sort_by("review_id")
    reviews = reviews.select(["text", "stars"]).drop_null()[:count]
    return reviews["text"].to_pylist(), reviews["stars"].to_pylist()
