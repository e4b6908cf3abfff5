"""A working folder that one process has to itself."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from starhouse.errors import StarhouseError


@contextmanager
def exclusive(folder: Path, if_busy: str, mode: int = 0o700) -> Iterator[Path]:
    """Make the folder anew, and remove it afterwards. The lock dies with the process."""
    lock_file = Path(f"{folder}.lock")
    try:
        lock = filelock.FileLock(lock_file).acquire(blocking=False)
    except filelock.Timeout:
        raise StarhouseError(if_busy) from None
    with lock:
        shutil.rmtree(folder, ignore_errors=True)  # left by a process that was killed
        folder.mkdir(mode=mode)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(PermissionError):  # Windows cannot remove an open file
                lock_file.unlink()
