"""Stars for any text, from the models that a warehouse holds.

>>> from starhouse.prediction import Predictor
>>> [prediction] = Predictor("starhouse.duckdb").predict(["Cold fries and a rude waiter."])
"""

import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import duckdb
import pyarrow as pa

from models_ml.engine import BATCH_ROWS, to_arrow
from models_ml.prediction import Prediction
from models_ml.stars.explaining import StarExplainer
from starhouse.errors import StarhouseError
from starhouse.warehouse import connect, find

Explain = Callable[[list[str]], list[Prediction]]

# What staging trims from a review's text.
MARGINS = " \t\n\f\r\xa0"


class Predictor:
    """Gives a text what the warehouse would give an unrated review with that text.

    `model` is "best" for the star model, or "nb" for the paper's Naive Bayes, which alone depends
    on `segment`. The warehouse is read once, and is not kept open.
    """

    def __init__(
        self, warehouse: Path | str | None = None, model: str = "best", segment: str | None = None
    ) -> None:
        if model not in ("best", "nb"):
            raise StarhouseError(f"There is no model {model!r}. Choose best or nb.")
        path = find(Path(warehouse) if warehouse else None)
        with connect(path) as connection:
            try:
                segment = segment and _find_segment(connection, segment)
                name = "int_star_model" if model == "best" else "int_naive_bayes_model"
                table = to_arrow(connection.table(f"intermediate.{name}"))
            except duckdb.CatalogException as error:
                raise StarhouseError(
                    f"{path} holds no text models. Make them with `starhouse build`."
                ) from error
        self._explain: Explain = (
            StarExplainer(table) if model == "best" else _naive_bayes(table, segment)
        )

    def predict(self, texts: str | Iterable[str]) -> Iterator[Prediction]:
        """One prediction for each text, in order. Any number of texts streams through."""
        remaining = iter([texts] if isinstance(texts, str) else texts)
        while batch := list(itertools.islice(remaining, BATCH_ROWS)):
            yield from self._explain([text.strip(MARGINS) for text in batch])


def _find_segment(connection: duckdb.DuckDBPyConnection, asked: str) -> str:
    query = """
        select segment from dim_businesses
        union select segment from intermediate.int_naive_bayes_model where segment is not null
        order by segment
    """
    segments = {segment.casefold(): segment for (segment,) in connection.sql(query).fetchall()}
    if asked.casefold() not in segments:
        raise StarhouseError(
            f"There is no segment {asked!r}. Choose from {', '.join(map(repr, segments.values()))}."
        )
    return segments[asked.casefold()]


def _naive_bayes(table: pa.Table, segment: str | None) -> Explain:
    # This imports NLTK, which takes a second.
    from models_ml.naive_bayes.explaining import NaiveBayesExplainer

    if not len(table):
        raise StarhouseError(
            "No review has both stars and English words, so there is no Naive Bayes model. "
            "Leave out --model nb, or build with --model-from."
        )
    return NaiveBayesExplainer(table, segment)
