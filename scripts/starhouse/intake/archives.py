"""Read the members of zip and tar archives, and of compressed files, told by their content."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

ZIP_MAGIC = b"PK\x03\x04"
GZIP_MAGIC = b"\x1f\x8b"
DECOMPRESSORS: dict[bytes, Callable[[Path], Any]] = {
    GZIP_MAGIC: gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
# zipfile raises RuntimeError for a password. gzip and bz2 raise an OSError without a number.
DAMAGE = (
    EOFError,
    OSError,
    RuntimeError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

Members = Iterator[tuple[str, IO[bytes]]]


def members(path: Path, head: bytes) -> Members | None:
    """The name and content of each member, or None if the file is no archive.

    A file that is only compressed has one member, without a name.
    """
    if head.startswith(ZIP_MAGIC):
        return zip_members(path)
    if tarfile.is_tarfile(path):
        return tar_members(path)
    for magic, decompress in DECOMPRESSORS.items():
        if head.startswith(magic):
            return only_member(decompress(path))
    return None


def zip_members(path: Path) -> Members:
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                with archive.open(member) as content:
                    yield member.filename, content


def tar_members(path: Path) -> Members:
    with tarfile.open(path, errors="replace") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name.removeprefix("./"), content


def only_member(content: IO[bytes]) -> Members:
    with content:
        yield "", content
