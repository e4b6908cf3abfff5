"""Print stored text safely, in any terminal."""

import io
import re
import sys

CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def printable(value: object) -> str:
    """The value on one line, without the characters that a terminal would act on."""
    return CONTROL_CHARACTERS.sub(" ", str(value))


def use_utf8() -> None:
    """Use UTF-8 on files and pipes, where Windows would use a code page that lacks most letters.

    A terminal keeps its encoding, and shows a question mark for what it lacks.
    """
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
