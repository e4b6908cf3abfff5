"""Have Spark read files, from wherever it can, as a head or as pieces spread over its tasks."""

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
SKIPPED_TABLE = re.compile(r"(^|/)_[^/]*\.(csv|tsv|txt|\w*json\w*|parquet|pq)[^/]*$", re.IGNORECASE)

Batches = Iterable[pa.RecordBatch]


def location(path: str) -> str:
    """A path as Spark takes it: a pattern, and on the cluster's storage unless it says `file:`."""
    return re.sub(r"([\\*?\[\]{}])", r"\\\1", path if "://" in path else local(path))


def local(path: str) -> str:
    return f"file:{Path(path).absolute()}"


def head(spark: SparkSession, file: File, rows: int) -> bytes:
    """The first rows of a file, or the whole of a JSON document."""
    if SKIPPED_TABLE.search(file.path):
        raise ValueError(f"Spark skips a file whose name starts with _, as {file.path}. Rename it.")
    if file.format == "parquet":
        return cutting.as_parquet(spark.read.parquet(location(file.path)).limit(rows).toArrow())
    if file.format == "json":
        return b"".join(piece.content for piece in pieces(spark, [file]).collect())
    first = _lines(spark, file).select("content").limit(rows).toArrow()
    return b"".join(line + b"\n" for line in first["content"].to_pylist())


def pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    """The pieces of all the files, dealt out evenly, though one task may have read a whole file."""
    tables = [file for file in files if file.format == "parquet"]
    texts = [file for file in files if file.format != "parquet"]
    frames = [_parquet_pieces(spark, file) for file in tables]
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


def _lines(spark: SparkSession, file: File) -> DataFrame:
    """Lines as bytes, with any carriage return or broken UTF-8, for staging to judge."""
    return spark.read.text(location(file.path), lineSep="\n").select(
        sql.lit(file.file_number).alias("file_number"),
        sql.col("_metadata.file_block_start").alias("piece"),
        sql.col("value").cast("binary").alias("content"),
    )


def _line_pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    size = PIECE_BYTES
    lines = functools.reduce(DataFrame.union, (_lines(spark, file) for file in files))
    return _cut(lines, lambda batches: cutting.join_lines(as_pieces(batches), size))


def _record_pieces(spark: SparkSession, files: list[File]) -> DataFrame:
    """Only a reader that starts at the top can tell whether a line ends inside quotes."""
    by_number = {file.file_number: file for file in files}

    def recut(batches: Batches) -> Iterator[Piece]:
        for number, run in itertools.groupby(as_pieces(batches), lambda piece: piece.file_number):
            yield from cutting.cut_between_records(run, by_number[number])

    by_file = _line_pieces(spark, files).repartition("file_number")
    return _cut(by_file.sortWithinPartitions("file_number", "piece"), recut)


def _parquet_pieces(spark: SparkSession, file: File) -> DataFrame:
    row_number = sql.col("_metadata.row_index").alias(cutting.ROW_NUMBER)
    rows = spark.read.parquet(location(file.path)).select("*", row_number)
    return _cut(rows, lambda batches: cutting.join_rows(batches, file.file_number))


def _cut(frame: DataFrame, cut: Callable[[Batches], Iterator[Piece]]) -> DataFrame:
    def as_batches(batches: Batches) -> Iterator[pa.RecordBatch]:
        for piece in cut(batches):
            yield pa.RecordBatch.from_pylist([piece._asdict()], PIECE_SCHEMA)

    return frame.mapInArrow(as_batches, PIECES)
