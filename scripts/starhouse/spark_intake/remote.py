"""Survey files that only Spark can reach. The driver fetches small ones, and heads of the rest."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

import pyarrow as pa
from dbt_common.exceptions import DbtRuntimeError
from pyspark.sql import SparkSession

from dbt.adapters.sparkfolder.connections import reported
from dbt.adapters.sparkfolder.session import start_spark
from starhouse.errors import StarhouseError
from starhouse.intake.describing import JSON_DOCUMENT
from starhouse.intake.tables import SAMPLE_ROWS, Table
from starhouse.spark_intake import cutting, embedded, reading
from starhouse.stores.addresses import Address

# docs/spark.md states these limits.
SMALL_BYTES = 1_000_000
HEAD_ROWS = SAMPLE_ROWS + 1000  # more than the survey samples, so that it knows of a rest
PARQUET = re.compile(r"(?i)\.(parquet|pq)$")
LINES = re.compile(r"(?i)(^[^.]*|\.(csv|tsv|txt|\w*json\w*))(\.gz)?$")


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    uri: str
    spark: SparkSession

    def fetch(self, path: Path) -> str | None:
        """Write the file to `path`, or else its head, and then return the URI of the whole."""
        with _reading(self.uri):
            head = self._head() if self.size > SMALL_BYTES else None
            if head is None and self.size > cutting.LONGEST_RECORD:
                path.write_bytes(b"\0")  # the survey passes it over, as no table
                if re.search(r"(?i)json|\.(zip|tar|t?gz|bz2|xz|xls\w?|ods)$", self.name):
                    raise StarhouseError(
                        f"{self.uri} cannot be read in pieces, and has over "
                        f"{cutting.LONGEST_RECORD // 1_000_000} MB. Give it as a path that the "
                        "executors see, or save it as JSON lines, CSV or Parquet."
                    )
            elif head is None:
                whole = self.spark.read.format("binaryFile").load(reading.location(self.uri))
                path.write_bytes(b"".join(whole.select("content").toArrow()["content"].to_pylist()))
            else:
                path.write_bytes(head)
        return None if head is None else self.uri

    def _head(self) -> bytes | None:
        """None if the file is not one to cut, or ends within its head."""
        location, name = reading.location(self.uri), PurePosixPath(self.name).name
        if PARQUET.search(name):
            return cutting.as_parquet(self.spark.read.parquet(location).limit(HEAD_ROWS).toArrow())
        if not LINES.search(name):
            return None
        lines = reading.lines(self.spark, self.uri).select("content").limit(HEAD_ROWS).toArrow()
        head = b"".join(line + b"\n" for line in lines["content"].to_pylist())
        start = head[:100_000].decode("utf-8-sig", "replace").lstrip()
        is_short = len(lines) < HEAD_ROWS and self.size <= cutting.LONGEST_RECORD
        return None if is_short or JSON_DOCUMENT.match(start) else head


def files_at(uri: str) -> list[RemoteFile]:
    root = PurePosixPath("/", *uri.split("/")[3:])
    with _reading(uri):
        spark = start_spark()
        reader = spark.read.format("binaryFile").option("recursiveFileLookup", True)
        listing = reader.load(reading.location(uri))
        # An empty file is listed, and has no row.
        sizes = dict.fromkeys(map(_decoded, listing.inputFiles()), 0)
        rows = listing.select("_metadata.file_path", "length").collect()
        sizes |= {_decoded(encoded): size for encoded, size in rows}
    files = []
    for whole, size in sorted(sizes.items()):
        path = PurePosixPath("/", *whole.split("/")[3:])
        name = path.name if path == root else str(path.relative_to(root))
        files.append(RemoteFile(name, size, whole, spark))
    return files


def _decoded(uri: str) -> str:
    scheme, _, rest = unquote(uri).partition(":")
    return f"{scheme}:{rest}" if rest.startswith("//") else f"{scheme}://{rest}"


def tally(tables: Sequence[Table], query: str) -> list[tuple[int, list[Any]]]:
    """Run a query on each piece of the files, on the executors.

    Each distinct row comes with the index of its file, and its last column summed over the pieces.
    """
    files = [cutting.File(str(each.head_of), at, each.form) for at, each in enumerate(tables)]

    def ask(batches: reading.Batches) -> Iterator[pa.RecordBatch]:
        for piece in reading.as_pieces(batches):
            with embedded.connect(cutting.with_header(piece, files[piece.file_number])) as database:
                rows = database.sql(query).fetchall()
            keys = pa.array([json.dumps([piece.file_number, row[:-1]]) for row in rows], "string")
            counts = pa.array([row[-1] for row in rows], "int64")
            yield pa.record_batch({"key": keys, "amount": counts})

    with _reading(files[0].path):
        answers = reading.pieces(start_spark(), files).mapInArrow(ask, "key string, amount bigint")
        sums = sorted(answers.groupBy("key").sum("amount").collect())
    return [(index, [*row, total]) for key, total in sums for index, row in [json.loads(key)]]


@contextmanager
def _reading(uri: str) -> Iterator[None]:
    try:
        with reported():
            yield
    except DbtRuntimeError as error:
        if "PATH_NOT_FOUND" in error.msg:
            raise StarhouseError(f"There is no file or folder at {uri}. Check it.") from None
        raise StarhouseError(f"{uri} could not be read: {Address(uri).scrub(error.msg)}") from None
