"""Stars for any text, from the models that a warehouse holds.

>>> from starhouse.prediction import Predictor
>>> [prediction] = Predictor("starhouse.duckdb").predict(["Cold fries and a rude waiter."])
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb
import pyarrow as pa

from models_ml.engine import BATCH_ROWS, to_arrow
from models_ml.prediction import Prediction
from models_ml.stars.explaining import StarExplainer
from models_ml.text.folds import STARS
from starhouse.errors import StarhouseError
from starhouse.warehouse import connect, find

if TYPE_CHECKING:
    import pandas as pd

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

    def predict(self, texts: str | Iterable[str | None]) -> Iterator[Prediction | None]:
        """One prediction for each text, in order, and None for a missing text.

        Any number of texts streams through.
        """
        remaining = iter(_column(texts))
        while batch := list(map(_as_text, itertools.islice(remaining, BATCH_ROWS))):
            present = [text for text in batch if text is not None]
            predictions = iter(self._explain(present) if present else [])
            yield from (None if text is None else next(predictions) for text in batch)

    def predict_frame(self, texts: str | Iterable[str | None]) -> "pd.DataFrame":
        """A row for each text, on a Series' own index. A missing or blank text gets nulls."""
        import pandas as pd

        chances = [f"probability_{stars}" for stars in STARS]
        rows = [
            vars(found) | dict(zip(chances, found.probabilities, strict=True))
            if found and found.text
            else {}
            for found in self.predict(texts)
        ]
        types = {"predicted_stars": "Int64", "text_stars": "float64"}
        types |= dict.fromkeys(chances, "float64") | {"basis": "str", "words": "object"}
        index = texts.index if isinstance(texts, pd.Series) else None
        return pd.DataFrame(rows, index, list(types)).astype(types)


def _column(texts: Any) -> Iterable[Any]:
    if hasattr(texts, "columns") or isinstance(texts, Mapping):
        raise StarhouseError("predict takes texts, not a table. Give one column: reviews['text'].")
    if isinstance(texts, pa.Array | pa.ChunkedArray):
        return (text.as_py() for text in texts)
    return texts if isinstance(texts, Iterable) and not isinstance(texts, str | bytes) else [texts]


def _as_text(value: Any) -> str | None:
    if isinstance(value, str):
        return value.strip(MARGINS)
    import pandas as pd  # slow to import, and the command gives only text

    if isinstance(value, bytes) or not pd.api.types.is_scalar(value):
        raise StarhouseError(f"predict takes texts, not {type(value).__name__} values.")
    return None if pd.isna(value) else str(value)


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
