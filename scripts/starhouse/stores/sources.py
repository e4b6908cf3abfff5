"""What was given as DATA: a path, the address of a database or a bucket, or rows in memory."""

import os
import re
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from starhouse.errors import StarhouseError
from starhouse.stores.addresses import Address
from starhouse.stores.frames import Frame

Source = Path | str  # a str is an Address or a Frame, and is safe to print and to store


def as_source(given: Any, working_folder: str = "") -> Source:
    if isinstance(given, Address | Frame):
        return given
    if not isinstance(given, str | os.PathLike):
        return Frame(given)
    text = os.fspath(given)
    if "://" in text:
        return Address(text)
    if re.search(r"(?i)\bpassword\s*=", text):  # the message for a missing file would show it
        raise StarhouseError("Give a database as a URI: postgresql://USER@HOST:PORT/DATABASE.")
    return Path(working_folder, Path(text).expanduser()).absolute()


def as_origin(source: Source) -> PurePath:
    """A source in the form of a path, so that options can name it and the files under it."""
    if isinstance(source, Path):
        return Path(os.path.normpath(source))
    return PurePosixPath(source.partition("?")[0])
