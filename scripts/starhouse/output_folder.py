"""Write a set of files into a user's folder: all of them or none, and never over the user's own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from starhouse import scratch
from starhouse.errors import StarhouseError


def files_under(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


@contextmanager
def made(folder: Path) -> Iterator[None]:
    """Make a folder and its parents, and afterwards remove those of them that stayed empty."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        with suppress(OSError):
            for path in missing:
                path.rmdir()


@contextmanager
def staged(folder: Path, command: str, remove_stale: bool) -> Iterator[Path]:
    """Yield an empty folder to write in, and move its files into `folder` if all goes well.

    A hidden list names the files that `command` wrote there. Only those are ever replaced or,
    with `remove_stale`, removed once they are no longer written.
    """
    if folder.exists() and not folder.is_dir():
        raise StarhouseError(f"{folder} is a file. Name a folder.")
    listing = folder / f".starhouse-{command}"
    busy = f"Another {command} is writing to {folder}. Let it finish."
    with made(folder), scratch.exclusive(folder / f".starhouse-{command}.new", busy) as staging:
        yield staging
        written = files_under(staging)
        earlier = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
        for name in sorted(written):
            path = folder / name
            if path.is_dir() or (path.exists() and name not in earlier):
                raise StarhouseError(
                    f"{path} was not written by `starhouse {command}`, so it stays. "
                    "Move it, or name another folder."
                )
            path.parent.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a kill between two moves leaves nothing the next run would refuse.
        write_listing(earlier | written, listing, staging)
        for name in sorted(written):
            (staging / name).replace(folder / name)
        if remove_stale:
            for name in (earlier - written) & files_under(folder):
                (folder / name).unlink()
            write_listing(written, listing, staging)


def write_listing(names: set[str], listing: Path, staging: Path) -> None:
    draft = staging / listing.name
    draft.write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
    draft.replace(listing)
