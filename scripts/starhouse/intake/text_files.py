"""Bring a text file to UTF-8, with one kind of line end."""

import codecs
import re
import shutil
from pathlib import Path

import chardet

SAMPLE_BYTES = 16_000_000
PROBE_BYTES = 2_000_000
# Guesses among the one-byte code pages go wrong on short files, so the others need --encoding.
DETECTED = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
MOSTLY_UTF8 = "UTF-8, with stray bytes as Windows-1252"
STRAY_BYTE = re.compile("[\udc80-\udcff]")
# In Windows-1252, É or ß before a quote also happens to be UTF-8, of a letter in these ranges.
SURELY_UTF8 = re.compile("[^\0-\x7f\u0240-\u027f\u07c0-\u07ff\udc80-\udcff]")


def detect_encoding(sample: bytes) -> str | None:
    """None for a file that does not look like text."""
    found = chardet.detect(sample, max_bytes=SAMPLE_BYTES, include_encodings=DETECTED)["encoding"]
    if found is None or "16" in found or sample.isascii():
        return found
    # The sample may end inside a character, which this decoder holds back.
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(sample)
    strays = len(STRAY_BYTE.findall(text))
    return MOSTLY_UTF8 if 0 < strays <= SURELY_UTF8.subn("", text)[1] else found


def is_utf8(encoding: str) -> bool:
    return encoding.lower() in ("ascii", "utf-8", "utf-8-sig", "utf8")


def has_mixed_line_ends(sample: bytes) -> bool:
    """DuckDB's CSV reader gives up on such a file, as when one export is appended to another."""
    return b"\r" in sample and not sample.count(b"\r") == sample.count(b"\r\n") == sample.count(
        b"\n"
    )


def longest_line(path: Path) -> int:
    """The length of the longest line, short by up to two probes. Reads little of the file."""
    longest = length = 0
    with path.open("rb") as file:
        for start in range(0, path.stat().st_size, PROBE_BYTES):
            file.seek(start)
            is_one_line = len(file.readline(PROBE_BYTES)) == PROBE_BYTES
            length = length + PROBE_BYTES if is_one_line else 0
            longest = max(longest, length)
    return longest


def rewrite(source: Path, encoding: str, target: Path) -> Path:
    """Bytes that the encoding lacks are copied as they are, so that staging rejects their rows."""
    errors = "surrogateescape"
    if encoding == MOSTLY_UTF8:
        encoding, errors = "utf-8", "starhouse-cp1252"
    with (
        source.open(encoding=encoding, errors=errors) as text,
        target.open("w", encoding="utf-8", errors="surrogateescape", newline="\n") as copy,
    ):
        shutil.copyfileobj(text, copy)
    return target


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "surrogateescape"), error.end


codecs.register_error("starhouse-cp1252", _as_cp1252)
