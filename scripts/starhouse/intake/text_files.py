"""Bring a text file to UTF-8, with one kind of line end."""

import codecs
from pathlib import Path

import chardet
import ftfy

SAMPLE_BYTES = 16_000_000
PROBE_BYTES = 2_000_000
# Guesses among the one-byte code pages go wrong on short files, so the others need --encoding.
DETECTED = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def detect_encoding(sample: bytes) -> str | None:
    """None for a file that does not look like text."""
    return chardet.detect(sample, max_bytes=SAMPLE_BYTES, include_encodings=DETECTED)["encoding"]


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
    # A UTF-8 file with one stray byte is detected as Windows-1252. ftfy restores the rest of it.
    is_windows = codecs.lookup(encoding).name == "cp1252"
    codec, mend = ("sloppy-cp1252", ftfy.fix_encoding) if is_windows else (encoding, str)
    with (
        source.open(encoding=codec, errors="surrogateescape") as text,
        target.open("w", encoding="utf-8", errors="surrogateescape", newline="\n") as copy,
    ):
        copy.writelines(line if line.isascii() else mend(line) for line in text)
    return target
