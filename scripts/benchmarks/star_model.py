"""Run the star model, fastText and TF-IDF logistic regression on the same five folds.

python scripts/benchmarks/star_model.py DATA... [--fasttext RATE EPOCHS]

Speed is texts scored per second of one core, the best of three runs. Needs the `benchmarks` extra.
"""

import argparse
import functools
import re
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fasttext
import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks.text_samples import measure, rated_reviews, star_probabilities
from models_ml.stars.fitting import fit_star_model
from models_ml.stars.scoring import StarModel
from models_ml.text.folds import FOLDS, STARS, folds_of, whole_stars

# Held-out probabilities for every review, and the seconds that scoring them took.
Rival = Callable[[pa.Table], tuple[np.ndarray, float]]

FASTTEXT_SETTINGS = [(0.1, 5), (0.5, 5), (0.5, 15)]
MARK = re.compile(r"[^\w\s']")


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    call = functools.partial(function, *arguments)
    return call(), min(timeit.repeat(call, timer=time.process_time, repeat=3, number=1))


def run_star_model(reviews: pa.Table) -> tuple[np.ndarray, float]:
    model = StarModel(fit_star_model(reviews))
    return timed(star_probabilities, model, reviews["text"], folds_of(reviews))


def prepare(texts: pa.ChunkedArray) -> np.ndarray:
    """fastText splits only at spaces, so it needs lower case, marks set apart, and one line."""
    spaced = [MARK.sub(r" \g<0> ", text.lower()) for text in texts.to_pylist()]
    return np.array([" ".join(text.split()) for text in spaced], object)


def run_fasttext(reviews: pa.Table, rate: float, epochs: int) -> tuple[np.ndarray, float]:
    """The seconds leave out `prepare`."""
    lines = prepare(reviews["text"])
    stars, folds = whole_stars(reviews["stars"]), folds_of(reviews)
    probabilities, seconds = np.zeros((len(reviews), len(STARS))), 0.0
    for fold in range(FOLDS):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "train.txt")
            examples = zip(stars[folds != fold], lines[folds != fold], strict=True)
            path.write_text("".join(f"__label__{s} {line}\n" for s, line in examples), "utf-8")
            model = fasttext.train_supervised(
                str(path), lr=rate, epoch=epochs, wordNgrams=2, dim=10, thread=1, verbose=0
            )
        rows = np.flatnonzero(folds == fold)
        answers, fold_seconds = timed(model.predict, lines[rows].tolist(), len(STARS))
        seconds += fold_seconds
        for row, labels, chances in zip(rows, *answers, strict=True):
            probabilities[row, [int(label[-1]) - 1 for label in labels]] = chances
    return probabilities, seconds


def run_logistic_regression(reviews: pa.Table) -> tuple[np.ndarray, float]:
    texts = np.array(reviews["text"].to_pylist(), object)
    stars, folds = whole_stars(reviews["stars"]), folds_of(reviews)
    probabilities, seconds = np.zeros((len(reviews), len(STARS))), 0.0
    for fold in range(FOLDS):
        tfidf = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
        model = LogisticRegression(C=4, solver="saga", tol=0.01, random_state=0)
        pipeline = make_pipeline(tfidf, model).fit(texts[folds != fold], stars[folds != fold])
        chances, fold_seconds = timed(pipeline.predict_proba, texts[folds == fold])
        seconds += fold_seconds
        probabilities[np.ix_(folds == fold, model.classes_ - 1)] = chances
    return probabilities, seconds


def rivals(fasttext_settings: list[tuple[float, int]]) -> dict[str, Rival]:
    return {
        "star model": run_star_model,
        "TF-IDF logistic regression": run_logistic_regression,
        **{
            f"fastText, rate {rate}, {epochs} epochs": functools.partial(
                run_fasttext, rate=rate, epochs=epochs
            )
            for rate, epochs in fasttext_settings
        },
    }


def calibration_error(probabilities: np.ndarray, stars: pa.ChunkedArray) -> float:
    """The mean gap between confidence and accuracy, over ten bands of confidence."""
    confidence = probabilities.max(axis=1)
    is_right = STARS[probabilities.argmax(axis=1)] == whole_stars(stars)
    gaps = np.bincount((confidence * 10).astype(int), is_right - confidence)
    return np.abs(gaps).sum() / len(stars)


def compare(data: Path, models: dict[str, Rival]) -> dict[str, float]:
    """Print every model's results, and return the lead over fastText's best on each measure."""
    reviews = rated_reviews(data)
    rows = {}
    for name, run in models.items():
        probabilities, seconds = run(reviews)
        rows[name] = measure(probabilities, reviews["stars"]) | {
            "calibration error": calibration_error(probabilities, reviews["stars"]),
            "texts a second": round(len(reviews) / seconds),
        }
    results = pd.DataFrame.from_dict(rows, orient="index")
    print(f"\n{data}, {len(reviews):,} reviews\n{results.round(3).to_string()}", flush=True)
    ours, theirs = results.loc["star model"], results.filter(like="fastText", axis=0)
    started = time.process_time()
    prepare(reviews["text"])
    preparing = (time.process_time() - started) / len(reviews)
    predicting = 1 / theirs["texts a second"].max()
    return {
        "points of accuracy": 100 * (ours["accuracy"] - theirs["accuracy"].max()),
        "% of MSE": 100 * (1 - ours["mse"] / theirs["mse"].min()),
        "times as fast, from raw text": ours["texts a second"] * (preparing + predicting),
        "against its predict alone": ours["texts a second"] * predicting,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument(
        "--fasttext",
        nargs=2,
        type=float,
        action="append",
        metavar=("RATE", "EPOCHS"),
        help="try these in place of the three usual settings",
    )
    arguments = parser.parse_args()
    settings = [(rate, int(epochs)) for rate, epochs in arguments.fasttext or FASTTEXT_SETTINGS]
    leads = pd.DataFrame({str(data): compare(data, rivals(settings)) for data in arguments.data})
    print(f"\nLead over fastText\n{leads.assign(mean=leads.mean(axis=1)).T.round(1).to_string()}")


if __name__ == "__main__":
    main()
