"""Gather a file's lines or rows into pieces, each of which reads as a small file of its own."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from starhouse.intake.tables import Form

# docs/spark.md states this limit.
LONGEST_RECORD = 64_000_000
MOST_ROWS = 50_000
ROW_NUMBER = "_starhouse_row"


@dataclass(frozen=True)
class File:
    path: str
    file_number: int
    form: Form

    @property
    def has_records_over_lines(self) -> bool:
        return self.form.format == "json" or bool(self.form.quote)


class Piece(NamedTuple):
    """`piece` is 0 for the start of a file, and rises through it."""

    file_number: int
    piece: int
    content: bytes


def join_lines(lines: Iterable[Piece], size: int) -> Iterator[Piece]:
    """Pieces of about `size` bytes, from lines that bear the offset of the split they are in."""
    for (file_number, offset), split in itertools.groupby(lines, key=lambda line: line[:2]):
        content = bytearray()
        numbers = itertools.count(offset)
        for line in split:
            content += line.content
            content += b"\n"
            if len(content) >= size:
                yield Piece(file_number, next(numbers), bytes(content))
                content.clear()
        if content:
            yield Piece(file_number, next(numbers), bytes(content))


def cut_between_records(pieces: Iterable[Piece], file: File) -> Iterator[Piece]:
    """Move each cut of a whole file back to the end of a record. A JSON document is one record."""
    records = whole_records(file)
    rest, numbers = b"", itertools.count()
    for piece in pieces:
        content = rest + piece.content
        found = records.match(content) if records else None
        end = found.end() if found else 0
        if end:
            yield Piece(file.file_number, next(numbers), content[:end])
        rest = content[end:]
        if len(rest) > LONGEST_RECORD:
            raise ValueError(too_long(file))
    if rest:
        yield Piece(file.file_number, next(numbers), rest)


def whole_records(file: File) -> re.Pattern[bytes] | None:
    """Rows as DuckDB's CSV reader ends them. After a misplaced quote, it skips to the next line."""
    if not file.form.quote:
        return None
    inside = r'[^"]++|" *"' if file.form.escape == '"' else r'[^"\\]++|\\(?s:.)'
    quoted, unquoted = rf' ?"(?:{inside})*+"', '(?! ?")'
    delimiter = re.escape(file.form.delimiter)
    cell = rf"(?:{quoted} *|{unquoted}[^{delimiter}\n]*+){delimiter}"
    return re.compile(rf"(?:(?:{cell})*+(?:{quoted}|{unquoted})[^\n]*+\n)++".encode())


def too_long(file: File) -> str:
    megabytes = LONGEST_RECORD // 1_000_000
    if file.form.format == "json":
        return f"{file.path} is one JSON value of over {megabytes} MB. Save it as JSON lines."
    return f"{file.path} has a quote that is not closed within {megabytes} MB. Mend that row."


def with_header(piece: Piece, file: File) -> bytes:
    """A piece with as many lines to skip as its file has. DuckDB wants one kind of line end."""
    if piece.piece == 0 or not file.form.header_rows:
        return piece.content
    line = b"-\r\n" if piece.content.endswith(b"\r\n") else b"-\n"
    return line * file.form.header_rows + piece.content


def row_groups(file: File) -> Iterator[tuple[int, int, int]]:
    """The file's number, and the number and first row of each of its row groups."""
    metadata, first_row = pq.read_metadata(file.path), 0
    for group in range(metadata.num_row_groups):
        yield file.file_number, group, first_row
        first_row += metadata.row_group(group).num_rows


def cut_row_group(file: File, group: int, first_row: int, size: int) -> Iterator[Piece]:
    """Arrow reads Parquet here, since Spark refuses a file with a type that it lacks."""
    with pq.ParquetFile(file.path) as parquet:
        described = parquet.metadata.row_group(group)
        rows = max(1, described.num_rows * size // max(1, described.total_byte_size))
        for batch in parquet.iter_batches(min(rows, MOST_ROWS), row_groups=[group]):
            yield Piece(file.file_number, first_row, as_parquet(pa.table(batch)))
            first_row += len(batch)


def join_rows(batches: Iterable[pa.RecordBatch], file_number: int) -> Iterator[Piece]:
    """Parquet pieces, from batches of a file's rows with their numbers."""
    for batch in batches:
        numbers = batch[ROW_NUMBER].to_numpy()
        # One task may read several splits of the file, in any order.
        breaks = (numbers[1:] != numbers[:-1] + 1).nonzero()[0] + 1
        for start, end in itertools.pairwise([0, *breaks, len(batch)] if len(batch) else []):
            rows = pa.table(batch[start:end].drop_columns(ROW_NUMBER))
            yield Piece(file_number, int(numbers[start]), as_parquet(rows))


def as_parquet(rows: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(rows, sink, compression="none", use_dictionary=False)
    return sink.getvalue().to_pybytes()
