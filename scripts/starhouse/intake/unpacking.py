"""Turn any input file into files that DuckDB reads."""

import gzip
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from python_calamine import CalamineError

from starhouse.errors import StarhouseError
from starhouse.intake import archives, text_files, workbooks
from starhouse.intake.files import is_hidden

# docs/getting-data-in.md states these limits.
MOST_LAYERS = 5
MOST_MEMBERS = 20_000
MOST_EXPANSION = 100
FREE_BYTES = 256_000_000

CHUNK_BYTES = 1 << 20
PARQUET_MAGIC = b"PAR1"
NO_TABLE = re.compile(
    r"(?i)[.](pdf|docx?|pptx?|odp|odt|twbx|md|html?|xml|css|js|py|ipynb|sql|ya?ml|toml|log|jpe?g"
    r"|png|gif|svg|duckdb|wal|db|sqlite|hyper|msgpack|gpickle)$"
)


@dataclass(frozen=True)
class Unpacked:
    """A file that DuckDB can read at `path`, or one with no path, which is no table."""

    name: str
    path: Path | None = None
    is_parquet: bool = False
    sheet: str | None = None
    note: str | None = None
    is_table: bool = False  # a copy of a table that the user named
    head_of: str | None = None  # the URI of the whole, if Spark fetched only its head


class Unpacker:
    """Writes only numbered files in `scratch`, so no name in an archive can lead outside it."""

    def __init__(self, scratch: Path, keeps_gzip: bool) -> None:
        self._scratch = scratch
        self._encoding: str | None = None
        self._keeps_gzip = keeps_gzip
        self._numbers = itertools.count(1)
        self._bytes_left = self._members_left = 0

    def open(self, name: str, path: Path, encoding: str | None) -> list[Unpacked]:
        """An entry for each table, or other file, in one of the user's files."""
        self._bytes_left = FREE_BYTES + MOST_EXPANSION * path.stat().st_size
        self._members_left = MOST_MEMBERS
        self._encoding = encoding
        try:
            return list(self._entries(name, path, layer=0)) or [Unpacked(name)]
        except (*archives.DAMAGE, CalamineError, UnicodeError) as error:
            if isinstance(error, OSError) and error.errno:
                raise
            raise StarhouseError(
                f"{name} is cut off, damaged or locked ({error}). Download or save it again."
            ) from error

    def _entries(self, name: str, path: Path, layer: int) -> Iterator[Unpacked]:
        with path.open("rb") as file:
            head = file.read(text_files.SAMPLE_BYTES)
        if NO_TABLE.search(name):
            yield Unpacked(name)
        elif head.startswith(PARQUET_MAGIC):
            yield Unpacked(name, path, is_parquet=True)
        elif workbooks.is_workbook(name, path, head):
            yield from self._sheets(name, path)
        elif self._keeps_gzip and self._is_gzipped_utf8(path, head):
            yield Unpacked(name, path)
        elif (members := archives.members(path, head)) is not None:
            yield from self._unpack(name, members, layer + 1)
            if path.parent == self._scratch:
                path.unlink()
        else:
            yield self._text(name, path, head)

    def _is_gzipped_utf8(self, path: Path, head: bytes) -> bool:
        if path.suffix != ".gz" or not head.startswith(archives.GZIP_MAGIC):
            return False
        with gzip.open(path) as file:
            start = file.read(text_files.SAMPLE_BYTES)
        encoding = self._encoding or text_files.detect_encoding(start)
        is_plain = b"\0" not in start and not text_files.has_mixed_line_ends(start)
        return bool(is_plain and encoding and text_files.is_utf8(encoding))

    def _unpack(self, name: str, members: archives.Members, layer: int) -> Iterator[Unpacked]:
        if layer > MOST_LAYERS:
            raise refusal(name, f"lies inside {MOST_LAYERS} other archives")
        for member_name, content in members:
            self._members_left -= 1
            if self._members_left < 0:
                raise refusal(name, f"holds more than {MOST_MEMBERS:,} files")
            inner_name = f"{name}/{member_name}" if member_name else name
            if not is_hidden(member_name):
                yield from self._entries(inner_name, self._copy(name, content), layer)

    def _copy(self, name: str, content: IO[bytes]) -> Path:
        path = self.new_path()
        with path.open("wb") as file:
            while chunk := content.read(CHUNK_BYTES):
                self._spend(name, len(chunk))
                file.write(chunk)
        return path

    def _sheets(self, name: str, path: Path) -> Iterator[Unpacked]:
        self._spend(name, workbooks.unpacked_size(path))
        if corner := workbooks.distant_corner(path):
            raise StarhouseError(
                f"A sheet of {name} reaches to {corner}, which makes more than "
                f"{workbooks.MOST_CELLS:,} cells. Delete any stray cells, or save it as CSV."
            )
        for sheet in workbooks.sheets(path):
            copy = self.new_path()
            workbooks.write_csv(sheet, copy)
            yield Unpacked(f"{name}/{sheet.name}", copy, sheet=sheet.name)

    def _text(self, name: str, path: Path, head: bytes) -> Unpacked:
        encoding = self._encoding or text_files.detect_encoding(head)
        if encoding and not text_files.is_utf8(encoding):
            copy = text_files.rewrite(path, encoding, self.new_path())
            return Unpacked(name, copy, note=f"read as {encoding}")
        if encoding and text_files.has_mixed_line_ends(head):
            path = text_files.rewrite(path, "utf-8", self.new_path())
        return Unpacked(name, path)

    def _spend(self, name: str, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise refusal(name, f"unpacks to more than {MOST_EXPANSION} times its size")

    def new_path(self) -> Path:
        return self._scratch / str(next(self._numbers))


def refusal(name: str, problem: str) -> StarhouseError:
    return StarhouseError(f"{name} {problem}. If you trust it, unpack it and give the folder.")
