"""Starhouse from Python. The command imports this too, so anything slow is imported where used."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from starhouse.errors import StarhouseError

if TYPE_CHECKING:
    import pandas as pd

RATINGS = "from fct_business_ratings order by is_ranked desc, rating desc, business_id"


class Warehouse:
    """A built warehouse. It is opened for each call only, so it never stands in a build's way."""

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        from starhouse import warehouse

        self.path = warehouse.find(Path(path).expanduser() if path else None).absolute()

    def __repr__(self) -> str:
        return f"Warehouse({str(self.path)!r})"

    @property
    def ratings(self) -> "pd.DataFrame":
        """`fct_business_ratings`: a row for each business, the best of the ranked ones first."""
        return self.sql(RATINGS)

    def sql(
        self, query: str, parameters: Sequence[Any] | Mapping[str, Any] | None = None
    ) -> "pd.DataFrame":
        """The result of a read-only query. `parameters` stand for its `?` or `$name` marks."""
        import duckdb

        from starhouse import warehouse

        with warehouse.connect(warehouse.find(self.path)) as connection:
            try:
                return connection.execute(query, parameters).df()
            except duckdb.Error as error:
                raise StarhouseError(str(error)) from None

    def add(
        self, data: Any, *, memory: str | None = None, verbose: bool = False, **options: Any
    ) -> Self:
        """Do what `starhouse add` does. `data` and `options` are as for `starhouse.build`."""
        return self._rebuild("add", data, memory, verbose, options)

    def drop(self, source: Any, *, memory: str | None = None, verbose: bool = False) -> Self:
        """Do what `starhouse drop` does, for one source or a list of them."""
        return self._rebuild("drop", source, memory, verbose, {})

    def _rebuild(
        self,
        action: Literal["add", "drop"],
        data: Any,
        memory: str | None,
        verbose: bool,
        options: dict[str, Any],
    ) -> Self:
        from starhouse.building import run
        from starhouse.building.request import Request

        if not (given := _listed(data)):
            raise StarhouseError(f"There is nothing to {action}.")
        run.build(
            Request(given, action, self.path, _plain(options), memory=memory, verbose=verbose)
        )
        return self

    def predict(
        self, texts: str | Iterable[str | None], model: str = "best", segment: str | None = None
    ) -> "pd.DataFrame":
        """Stars for each text, in a row each. A Series keeps its index.

        `model` is "best" for the star model, or "nb" for the paper's Naive Bayes of a `segment`.
        """
        from starhouse.prediction import Predictor

        return Predictor(self.path, model, segment).predict_frame(texts)


def open(path: str | PathLike[str] | None = None) -> Warehouse:
    """The warehouse at `path`, or else the one that the command would read."""
    return Warehouse(path)


def build(
    data: Any = None,
    warehouse: str | PathLike[str] | None = None,
    *,
    select: str | Sequence[str] = (),
    engine: str | None = None,
    memory: str | None = None,
    replace: bool = False,
    verbose: bool = False,
    **options: Any,
) -> Warehouse:
    """Do what `starhouse build` does, and raise its messages as `StarhouseError`.

    `data` is a DataFrame, Arrow data, a path or a URI, or a list of those. Without it, the
    warehouse is refreshed, or the demo is built. `options` are dbt vars: `study=True`, `scale=10`,
    `columns={"text": "Kommentar"}`.
    """
    from starhouse.building import run
    from starhouse.building.request import Request

    if isinstance(data, list | tuple) and not data:  # it would be taken for a refresh
        raise StarhouseError("The list of data is empty.")
    request = Request(
        data=_listed(data),
        warehouse=Path(warehouse).expanduser() if warehouse else None,
        options={name: _plain(value) for name, value in options.items()},
        select=_listed(select),
        engine=engine,
        memory=memory,
        replace=replace,
        verbose=verbose,
    )
    return Warehouse(run.build(request))


def _listed(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def _plain(value: Any) -> Any:
    """A value that YAML can hold, from what a notebook has at hand: paths, NumPy's and pandas'."""

    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, datetime):
        return value.date()
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, list | tuple | set):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, PathLike) else value
