"""A warehouse stays its owner's, whoever refreshes it."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def give(paths: Iterable[Path], like: Path) -> None:
    """Give files the owner and group of another. Only root may give the first."""
    if not hasattr(os, "chown"):  # Windows
        return
    status = like.stat()
    owner = status.st_uid if os.geteuid() == 0 else -1
    for path in paths:
        with suppress(PermissionError):  # no member of that group, or a share without owners
            os.chown(path, owner, status.st_gid, follow_symlinks=False)


def copy_access(old: Path, new: Path) -> None:
    """The owner, the group, the mode and any access control list."""
    give([new], like=old)
    shutil.copystat(old, new)
    os.utime(new)
