"""Write a DataFrame, Arrow data or a DuckDB relation as Parquet."""

import secrets
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import duckdb

from starhouse.errors import StarhouseError
from starhouse.warehouse import identifier

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

SCHEME = "dataframe://"
# A row group is held in memory while it is written, and review text makes rows wide.
ROW_GROUP_ROWS = 50_000


class Frame(str):
    """Rows that this process holds. Its text, which no other frame has, stands for a path."""

    rows: Any
    name: str | None

    def __new__(cls, rows: Any, name: str | None = None) -> Self:
        if not hasattr(rows, "__arrow_c_stream__") or getattr(rows, "ndim", 2) != 2:
            raise StarhouseError(
                f"Reviews cannot be read from a {type(rows).__name__}. Give a path, a URI, "
                "a DataFrame or an Arrow table, or a list of those."
            )
        frame = super().__new__(cls, SCHEME + (name or secrets.token_hex(4)))
        frame.rows, frame.name = rows, name
        return frame


def write(rows: Any, path: Path) -> None:
    if isinstance(rows, duckdb.DuckDBPyRelation):
        return write_relation(_in_utc(rows), path)
    import pandas as pd
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        source = _from_pandas(rows) if isinstance(rows, pd.DataFrame) else rows
        reader = pa.RecordBatchReader.from_stream(source)
        _check_names(reader.schema.names)
        with pq.ParquetWriter(path, reader.schema) as writer:
            for batch in reader:
                writer.write_batch(batch, ROW_GROUP_ROWS)
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError, UnicodeError) as error:
        raise StarhouseError(
            f"The table cannot be read: {error} Drop that column, or make it text."
        ) from error
    return None


def write_relation(rows: duckdb.DuckDBPyRelation, path: Path) -> None:
    # DuckDB would write a hugeint, which a hash or a sum of integers is, as a double.
    cells = (
        f"cast({column} as decimal(38, 0)) as {column}" if kind == "HUGEINT" else column
        for column, kind in zip(map(identifier, rows.columns), rows.types, strict=True)
    )
    rows.project(", ".join(cells)).to_parquet(str(path), row_group_size=ROW_GROUP_ROWS)


def _in_utc(rows: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    """Staging reads every cell as text, and a host's session would spell a time in its own zone."""
    cells = (
        f"timezone('UTC', {column}) as {column}" if kind == "TIMESTAMPTZ" else column
        for column, kind in zip(map(identifier, rows.columns), rows.types, strict=True)
    )
    return rows.project(", ".join(cells))


def _from_pandas(frame: "pd.DataFrame") -> "pa.Table":
    """An index is data too, if it has a name or holds dates."""
    import pandas as pd
    import pyarrow as pa

    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    columns = [
        (level.name or "date", level.to_series())
        for level in levels
        if (level.name or isinstance(level, pd.DatetimeIndex))
        and (level.name or "date") not in frame.columns
    ]
    columns += frame.items()
    return pa.table([_array(values) for _, values in columns], [str(name) for name, _ in columns])


def _array(values: "pd.Series") -> "pa.Array":
    import pandas as pd
    import pyarrow as pa

    if isinstance(values.dtype, pd.PeriodDtype):
        values = values.dt.start_time
    try:
        array = pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # mixed types, as pandas reads an untidy sheet
        return pa.array(values.astype("str"), from_pandas=True)
    # One gap makes pandas hold whole numbers as floats, and the id 7 would become 7.0.
    is_whole = pa.types.is_floating(array.type) and (values.dropna() % 1 == 0).all()
    return array.cast(pa.int64()) if is_whole and values.abs().max() < 2**53 else array


def _check_names(names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise StarhouseError(f"{count} columns are named {name}. Rename all but one.")
