"""What staging's macros call on Spark, as `adapter.intake()`."""

import dataclasses
import functools
import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

import pyarrow as pa
from pyspark.errors import AnalysisException
from pyspark.sql import DataFrame
from pyspark.sql import functions as sql
from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema

from dbt.adapters.sparkfolder.connections import reported
from dbt.adapters.sparkfolder.warehouse import Warehouse
from starhouse.spark_intake import cutting, embedded, reading
from starhouse.spark_intake.cutting import File
from starhouse.spark_intake.reading import Batches

Row = Mapping[str, Any]


class Intake:
    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._spark = warehouse.spark
        # The survey asks all its questions of one file before it turns to the next.
        self._head = functools.lru_cache(maxsize=1)(functools.partial(reading.head, self._spark))

    @reported()
    def find_files(self, uri: str) -> list[Row]:
        """The files at or under a URI, as the macro find_files describes them."""
        reader = self._spark.read.option("recursiveFileLookup", True)
        try:
            found = reader.text(reading.location(uri)).inputFiles()
        except AnalysisException as error:
            if error.getCondition() == "PATH_NOT_FOUND":
                return []
            raise
        root = PurePosixPath("/", *uri.split("/")[3:]).parts
        return [
            {"path": unquote(path), "parts": _parts(path), "root": root} for path in sorted(found)
        ]

    @reported()
    def ask_head(self, query: str, file: Row | None, rows: int) -> list[Row]:
        head = b""
        if file:
            whole = file.get("format") if file.get("format") in ("json", "parquet") else None
            head = self._head(File(file["path"], file["file_number"], whole), rows)
        return [json.loads(row) for row in embedded.ask(query, head)]

    @reported()
    def ask_pieces(self, query: str, surveyed: Row) -> list[Row]:
        """The distinct rows that a query gives on the pieces of a file."""
        file = _file(surveyed)

        def ask(batches: Batches) -> Iterator[pa.RecordBatch]:
            for piece in reading.as_pieces(batches):
                rows = embedded.ask(query, cutting.with_header(piece, file))
                yield pa.record_batch({"json": pa.array(rows, pa.string())})

        answers = reading.pieces(self._spark, [file]).mapInArrow(ask, "json string")
        return [json.loads(row.json) for row in answers.distinct().collect()]

    @reported()
    def load_rows(self, surveyed: list[Row], query: str) -> str:
        """The name of a view of a base table's rows. It has a `rowid`, as DuckDB's tables have."""
        files = {row["file_number"]: (_file(row), row["query"], row["placing"]) for row in surveyed}

        def load(batches: Batches) -> Iterator[pa.RecordBatch]:
            for piece in reading.as_pieces(batches):
                file, fields, placing = files[piece.file_number]
                content = cutting.with_header(piece, file)
                yield from embedded.load(query, fields, placing, piece.piece, content)

        pieces = reading.pieces(self._spark, [_file(row) for row in surveyed])
        rows = pieces.mapInArrow(load, _spark_schema(embedded.load_schema(query)))
        return _view(rows.withColumn("rowid", sql.monotonically_increasing_id()), query)

    @reported()
    def row_by_row(self, given_rows: str, query: str) -> str:
        """The name of a view of what a query makes of some rows."""
        given = self._warehouse.sql(given_rows)
        schema = embedded.row_by_row_schema(query, to_arrow_schema(given.schema))
        rows = given.mapInArrow(
            lambda rows: embedded.row_by_row(query, rows), _spark_schema(schema)
        )
        return _view(rows, query)


def _file(surveyed: Row) -> File:
    names = (field.name for field in dataclasses.fields(File))
    return File(**{name: surveyed[name] for name in names if name in surveyed})


def _parts(uri: str) -> tuple[str, ...]:
    return PurePosixPath(unquote(urlsplit(uri).path)).parts


def _spark_schema(schema: pa.Schema) -> Any:
    return from_arrow_schema(schema, prefer_timestamp_ntz=True)


def _view(rows: DataFrame, query: str) -> str:
    name = "rows_" + hashlib.sha256(query.encode()).hexdigest()[:16]
    rows.createOrReplaceTempView(name)
    return name
