"""Predict stars for any text, and show the words that drove them.

With no TEXT, read one text per line from --file or from standard input.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from starhouse.errors import StarhouseError
from starhouse.terminal import printable

if TYPE_CHECKING:
    from models_ml.prediction import Prediction

NOTES = {
    "lexicon": "From a built-in lexicon: the model had too few reviews like this to learn from.",
    "base_rate": "Only the base rate: the model knows too few of these words to read the text.",
    "global_nb": "From the Naive Bayes model for all segments.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("texts", nargs="*", default=[], metavar="TEXT", help="each in quotes")
    source.add_argument("--file", type=Path, help="a UTF-8 file with one text on each line")
    parser.add_argument(
        "--model",
        choices=["best", "nb"],
        default="best",
        help="the star model (the default), or Lee and Ross's Naive Bayes",
    )
    parser.add_argument("--segment", help="the business type, which selects a Naive Bayes model")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each text")


def run(arguments: argparse.Namespace) -> None:
    from starhouse.prediction import Predictor

    predictor = Predictor(arguments.warehouse, arguments.model, arguments.segment)
    count = 0
    texts = (text for text in read_texts(arguments) if text.strip())
    try:
        for prediction in filter(None, predictor.predict(texts)):
            print(json.dumps(vars(prediction)) if arguments.json else show(prediction))
            count += 1
    except UnicodeError as error:
        raise StarhouseError("The text is not UTF-8. Save it as UTF-8 and try again.") from error
    if not count:
        raise StarhouseError("There is no text. Give it in quotes, with --file, or through a pipe.")


def read_texts(arguments: argparse.Namespace) -> Iterator[str]:
    if arguments.file:
        with arguments.file.open(encoding="utf-8-sig") as lines:
            yield from lines
    elif arguments.texts == ["-"] or not (arguments.texts or sys.stdin.isatty()):
        yield from sys.stdin
    else:
        yield from arguments.texts


def show(prediction: "Prediction") -> str:
    stars = prediction.predicted_stars
    chances = [f"{star}: {chance:.0%}" for star, chance in enumerate(prediction.probabilities, 1)]
    words = [f"{word} {pull:+.2f}" for word, pull in prediction.words.items()]
    verdict = f"{stars} star{'s' * (stars > 1)}, {prediction.text_stars:.1f} expected"
    details = [
        f"{verdict} ({', '.join(chances)})",
        printable(", ".join(words)),
        NOTES.get(prediction.basis, ""),
    ]
    text = prediction.text
    heading = printable(text if len(text) <= 100 else text[:97] + "...")
    return "\n  ".join([heading, *filter(None, details)])
