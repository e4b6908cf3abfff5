"""Check polarity and subjectivity against TextBlob review by review, and time both on every core.

python scripts/benchmarks/polarity.py DATA... [--textblob-reviews N]
"""

import argparse
import multiprocessing
import sys
import time
from pathlib import Path

import numpy as np
import pyarrow as pa
from textblob.en import sentiment

from benchmarks.trial_build import query
from models_ml.engine import BATCH_ROWS
from models_ml.parallel import map_in_threads
from models_ml.text.batch import TextBatch, TextStream
from models_ml.text.polarity import textblob_scores

TOLERANCE = 1e-9
TEXTS = "select text from staging.stg_reviews where text is not null"


def stock_scores(text: str) -> tuple[float, ...]:
    """What `TextBlob(text).sentiment` gives, without the cost of making the blob."""
    return tuple(sentiment(text))


def compare(data: Path, textblob_reviews: int | None) -> bool:
    texts = query(data, "stg_reviews", TEXTS)["text"]
    strings = texts[:textblob_reviews].to_pylist()
    with multiprocessing.get_context("spawn").Pool(pa.cpu_count()) as pool:
        pool.map(stock_scores, ["warm up"] * 1000, chunksize=1)
        started = time.perf_counter()
        theirs = np.array(pool.map(stock_scores, strings, chunksize=200))
        their_rate = len(strings) / (time.perf_counter() - started)

    textblob_scores(TextBatch(["warm up"]))
    stream = TextStream()
    started = time.perf_counter()
    parts = (texts[start : start + BATCH_ROWS] for start in range(0, len(texts), BATCH_ROWS))
    batches = list(map_in_threads(lambda part: textblob_scores(stream.batch(part)), parts))
    our_rate = len(texts) / (time.perf_counter() - started)

    ours = np.hstack(batches).T
    errors = np.abs(ours[: len(theirs)] - theirs)
    differing = np.count_nonzero(errors.max(axis=1) > TOLERANCE)
    print(
        f"{data}: {differing} of {len(theirs):,} differ (largest error {errors.max():.0e}); "
        f"{len(texts):,} reviews at {our_rate:,.0f} a second, against TextBlob's "
        f"{their_rate:,.0f}: {our_rate / their_rate:.0f} times as fast",
        flush=True,
    )
    return not differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--textblob-reviews", type=int, help="give TextBlob only the first so many")
    arguments = parser.parse_args()
    results = [compare(data, arguments.textblob_reviews) for data in arguments.data]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
