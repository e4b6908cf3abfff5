"""Have Spark read files, as pieces spread over its tasks."""

import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pyarrow as pa
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as sql

from starhouse.spark_intake import cutting
from starhouse.spark_intake.cutting import File, Piece

PIECE_BYTES = 16_000_000
PIECES = "file_number bigint, piece bigint, content binary"
PIECE_SCHEMA = pa.schema({"file_number": pa.int64(), "piece": pa.int64(), "content": pa.binary()})

Batches = Iterable[pa.RecordBatch]


def location(path: str) -> str:
    """A path as Spark takes it: a pattern, and on the cluster's storage unless it says `file:`."""
    return re.sub(r"([\\*?\[\]{}])", r"\\\1", path if "://" in path else local(path))


def local(path: str) -> str:
    return f"file:{Path(path).absolute()}"


def pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    """The pieces of all the files, dealt out evenly, though one task may have read a whole file."""
    tables = [file for file in files if file.form.format == "parquet"]
    texts = [file for file in files if file.form.format != "parquet"]
    for file in texts:
        if Path(file.path).name.startswith("_"):
            raise ValueError(
                f"Spark skips a file whose name starts with _, as {file.path}. Rename it."
            )
    frames = [_remote_parquet_pieces(spark, file) for file in tables if "://" in file.path]
    if on_disk := [file for file in tables if "://" not in file.path]:
        frames.append(_parquet_pieces(spark, on_disk))
    if by_line := [file for file in texts if not file.has_records_over_lines]:
        frames.append(_line_pieces(spark, by_line))
    if by_record := [file for file in texts if file.has_records_over_lines]:
        frames.append(_record_pieces(spark, by_record))
    if not frames:
        return spark.createDataFrame([], PIECES)
    return functools.reduce(DataFrame.union, frames).hint("rebalance", "file_number", "piece")


def as_pieces(batches: Batches) -> Iterator[Piece]:
    for batch in batches:
        yield from map(Piece, *(column.to_pylist() for column in batch.columns))


def lines(spark: SparkSession, path: str, file_number: int = 0) -> DataFrame:
    """Lines as bytes, with any carriage return or broken UTF-8, for staging to judge."""
    return spark.read.text(location(path), lineSep="\n").select(
        sql.lit(file_number).alias("file_number"),
        sql.col("_metadata.file_block_start").alias("piece"),
        sql.col("value").cast("binary").alias("content"),
    )


def _line_pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    size = PIECE_BYTES
    frames = (lines(spark, file.path, file.file_number) for file in files)
    every_line = functools.reduce(DataFrame.union, frames)
    return _cut(every_line, lambda batches: cutting.join_lines(as_pieces(batches), size))


def _record_pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    """Only a reader that starts at the top can tell whether a line ends inside quotes."""
    by_number = {file.file_number: file for file in files}

    def recut(batches: Batches) -> Iterator[Piece]:
        for number, run in itertools.groupby(as_pieces(batches), lambda piece: piece.file_number):
            yield from cutting.cut_between_records(run, by_number[number])

    by_file = _line_pieces(spark, files).repartition("file_number")
    return _cut(by_file.sortWithinPartitions("file_number", "piece"), recut)


def _parquet_pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    by_number, size = {file.file_number: file for file in files}, PIECE_BYTES
    groups = [group for file in files for group in cutting.row_groups(file)]

    def cut(batches: Batches) -> Iterator[Piece]:
        for row in (row for batch in batches for row in batch.to_pylist()):
            yield from cutting.cut_row_group(
                by_number[row["file"]], row["group"], row["first"], size
            )

    return _cut(spark.createDataFrame(groups, "file bigint, group bigint, first bigint"), cut)


def _remote_parquet_pieces(spark: SparkSession, file: File) -> DataFrame:
    """Only Spark has the connectors and the credentials for a URI."""
    row_number = sql.col("_metadata.row_index").alias(cutting.ROW_NUMBER)
    rows = spark.read.parquet(location(file.path)).select("*", row_number)
    return _cut(rows, lambda batches: cutting.join_rows(batches, file.file_number))


def _cut(frame: DataFrame, cut: Callable[[Batches], Iterator[Piece]]) -> DataFrame:
    def as_batches(batches: Batches) -> Iterator[pa.RecordBatch]:
        for piece in cut(batches):
            yield pa.RecordBatch.from_pylist([piece._asdict()], PIECE_SCHEMA)

    return frame.mapInArrow(as_batches, PIECES)
