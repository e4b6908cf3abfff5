"""Read the members of zip and tar archives, and of compressed files, told by their content."""

import bz2
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, cast

from isal import igzip, igzip_lib

ZIP_MAGIC = b"PK\x03\x04"
GZIP_MAGIC = b"\x1f\x8b"
MOST_TAR_PADDING = 1 << 24
DECOMPRESSORS: dict[bytes, Callable[[Path], Any]] = {
    GZIP_MAGIC: igzip.open,  # three times as fast as gzip
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
# zipfile raises RuntimeError for a password. gzip and bz2 raise an OSError without a number.
DAMAGE = (
    EOFError,
    OSError,
    RuntimeError,
    cast(type[Exception], igzip_lib.IsalError),  # its stub declares an instance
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
    decompress = next((way for magic, way in DECOMPRESSORS.items() if head.startswith(magic)), None)
    if tarfile.is_tarfile(path):
        return tar_members(decompress(path) if decompress else path.open("rb"))
    return only_member(decompress(path)) if decompress else None


def zip_members(path: Path) -> Members:
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                with archive.open(member) as content:
                    yield member.filename, content


def tar_members(file: IO[bytes]) -> Members:
    with file, tarfile.open(fileobj=file, mode="r:", errors="replace") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name.removeprefix("./"), content
        # The compression's checksum lies past the padding, and tar has none for its content.
        file.read(MOST_TAR_PADDING)


def only_member(content: IO[bytes]) -> Members:
    with content:
        yield "", content
