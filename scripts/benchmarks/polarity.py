"""Check polarity and subjectivity against TextBlob on every review, and time both on every core.

python scripts/benchmarks/polarity.py DATA...
"""

import argparse
import multiprocessing
import sys
import time
from pathlib import Path

import numpy as np
import pyarrow as pa
from textblob.en import sentiment

from benchmarks.text_samples import query
from models_ml.parallel import map_in_threads
from models_ml.text.batch import TextBatch, in_batches
from models_ml.text.polarity import score_sentiment

TOLERANCE = 1e-9
TEXTS = "select text from staging.stg_reviews where text is not null"


def textblob_scores(text: str) -> tuple[float, ...]:
    """What `TextBlob(text).sentiment` gives, without the cost of making the blob."""
    return tuple(sentiment(text))


def compare(data: Path) -> bool:
    texts = query(data, "stg_reviews", TEXTS)["text"]
    strings = texts.to_pylist()
    with multiprocessing.get_context("spawn").Pool(pa.cpu_count()) as pool:
        pool.map(textblob_scores, ["warm up"] * 1000, chunksize=1)
        started = time.perf_counter()
        theirs = np.array(pool.map(textblob_scores, strings, chunksize=200))
        their_seconds = time.perf_counter() - started

    score_sentiment(TextBatch(["warm up"]))
    started = time.perf_counter()
    batches = list(map_in_threads(score_sentiment, in_batches(texts)))
    our_seconds = time.perf_counter() - started

    errors = np.abs(np.vstack([np.column_stack(list(b.values())) for b in batches]) - theirs)
    differing = np.count_nonzero(errors.max(axis=1) > TOLERANCE)
    print(
        f"{data}: {differing} of {len(texts):,} reviews differ (largest error {errors.max():.0e}); "
        f"{len(texts) / our_seconds:,.0f} a second, against TextBlob's "
        f"{len(texts) / their_seconds:,.0f}: {their_seconds / our_seconds:.0f} times as fast",
        flush=True,
    )
    return not differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    results = [compare(data) for data in parser.parse_args().data]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
