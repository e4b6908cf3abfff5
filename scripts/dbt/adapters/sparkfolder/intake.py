"""What staging's macros call on Spark, as `adapter.intake()`."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as sql
from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema

from dbt.adapters.sparkfolder.connections import reported
from dbt.adapters.sparkfolder.warehouse import Warehouse, file_uri
from starhouse.intake.tables import Form
from starhouse.spark_intake import cutting, embedded, reading
from starhouse.spark_intake.cutting import File
from starhouse.spark_intake.reading import Batches


class Intake:
    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._spark = warehouse.spark

    @reported()
    def load_pieces(self, readings: list[Mapping[str, Any]], query: str, kept: str | None) -> str:
        """The name of a view of a base table's rows. It has a `rowid`, as DuckDB's tables have.

        `kept` is the Parquet file of the rows that earlier builds loaded, if any stay.
        """
        files = {
            number: (
                File(path, number, Form(**each["form"])),
                index,
                each["rows"],
                each["afterwards"],
            )
            for each in readings
            for index, (number, path) in enumerate(
                zip(each["file_numbers"], each["paths"], strict=True)
            )
        }

        def load(batches: Batches) -> Iterator[pa.RecordBatch]:
            for piece in reading.as_pieces(batches):
                file, index, rows, afterwards = files[piece.file_number]
                variables = {
                    "file_number": file.file_number,
                    "file_index": index,
                    "piece": piece.piece,
                }
                content = cutting.with_header(piece, file)
                yield from embedded.load(query, rows, afterwards, content, variables)

        pieces = reading.pieces(self._spark, [file for file, *_ in files.values()])
        rows = pieces.mapInArrow(load, _spark_schema(embedded.load_schema(query)))
        rows = rows.withColumn("rowid", sql.monotonically_increasing_id())
        if kept:
            rows = rows.unionByName(self._parquet(kept), allowMissingColumns=True)
        return _view(rows, query)

    @reported()
    def parquet_rows(self, path: str) -> str:
        """The name of a view of a Parquet file."""
        return _view(self._parquet(path), path)

    def _parquet(self, path: str) -> DataFrame:
        return self._spark.read.parquet(file_uri(path))

    @reported()
    def row_by_row(self, given_rows: str, query: str) -> str:
        """The name of a view of what a query makes of some rows."""
        given = self._warehouse.sql(given_rows)
        schema = embedded.row_by_row_schema(query, to_arrow_schema(given.schema))
        rows = given.mapInArrow(
            lambda rows: embedded.row_by_row(query, rows), _spark_schema(schema)
        )
        return _view(rows, query)


def _spark_schema(schema: pa.Schema) -> Any:
    return from_arrow_schema(schema, prefer_timestamp_ntz=True)


def _view(rows: DataFrame, query: str) -> str:
    name = "rows_" + hashlib.sha256(query.encode()).hexdigest()[:16]
    rows.createOrReplaceTempView(name)
    return name
