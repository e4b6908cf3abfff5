"""Find the files under the paths that the user gave."""

import os
from collections.abc import Iterator
from pathlib import Path

from starhouse.errors import StarhouseError


def find_files(paths: list[Path]) -> list[tuple[str, Path]]:
    """Each file once, named by its path below the folder that holds all that was given."""
    paths = [Path(os.path.normpath(path)) for path in paths]
    files = {file.resolve(): file for path in paths for file in files_at(path)}
    root = os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
    return [(file.relative_to(root).as_posix(), file) for file in files.values()]


def files_at(path: Path) -> list[Path]:
    if path.is_file():
        if not path.stat().st_size:
            raise StarhouseError(f"{path} is empty. Export or download it again.")
        return [path]
    if not path.is_dir():
        raise StarhouseError(f"There is no file or folder at {path}. Check the path.")
    files = list(walk(path))
    if not files:
        raise StarhouseError(f"There are no files in {path}. Give a file or folder of reviews.")
    return files


def walk(folder: Path) -> Iterator[Path]:
    if (folder / "_table.json").exists():  # a table of a warehouse that Spark built
        return
    for path in sorted(folder.iterdir()):
        if is_hidden(path.name):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not (path.is_symlink() and leads_back(path)):
            yield from walk(path)


def leads_back(link: Path) -> bool:
    return any(parent.resolve().is_relative_to(link.resolve()) for parent in link.parents)


def is_hidden(name: str) -> bool:
    """Whether a path leads through a dot file, Excel's lock file or the Finder's metadata."""
    parts = (part for part in name.split("/") if part not in (".", ".."))
    return any(part.startswith((".", "~$")) or part == "__MACOSX" for part in parts)
