"""Find the stored files that `starhouse drop` names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from starhouse.errors import StarhouseError
from starhouse.history.files import StoredFile, source_text
from starhouse.stores.sources import as_source
from starhouse.terminal import printable

MOST_LISTED = 40


def labels(stored: Sequence[StoredFile]) -> dict[str, list[StoredFile]]:
    """The files by their origin. The versions of one that was saved over are PATH@1, PATH@2..."""
    versions: dict[str, dict[object, list[StoredFile]]] = defaultdict(lambda: defaultdict(list))
    for file in sorted(stored, key=lambda file: file.read_at):
        if file.entity:
            versions[file.origin][file.read_at].append(file)
    return {
        _shown(files[0]) + (f"@{number}" if len(by_time) > 1 else ""): files
        for _, by_time in sorted(versions.items())
        for number, files in enumerate(by_time.values(), start=1)
    }


def _shown(file: StoredFile) -> str:
    """An origin is a path, in which a URI has lost a slash."""
    return file.origin.replace(":/", "://", 1) if "://" in file.source else file.origin


def describe(found: dict[str, list[StoredFile]]) -> Iterator[str]:
    for label, files in found.items():
        holds = " and ".join(sorted({str(file.entity) for file in files}))
        how = "added" if files[0].is_added else "read"
        yield printable(f"  {label}  ({holds}, {how} {files[0].read_at:%Y-%m-%d %H:%M} UTC)")


def named(name: str, stored: Sequence[StoredFile]) -> list[StoredFile]:
    """The files at or under a path, or else those of the one source whose path ends so."""
    known = labels(stored)
    source = as_source(name)
    if "@" in name and (
        versions := [each for label, each in known.items() if _is_called(label, name)]
    ):
        found = [file for files in versions for file in files]
    elif not (found := [file for file in stored if file.is_under(source)]):
        places = {
            place
            for file in stored
            for place in (file.source, file.origin)
            if _is_called(place, name)
        }
        found = [file for file in stored if {file.source, file.origin} & places]
        if len(places) > 1:
            raise _refusal(f"{source_text(name)} could be any of these", labels(found))
    if not found:
        raise _refusal(f"Nothing was read from {source}. The warehouse holds", known)
    if len({file.origin for file in found}) == 1 and len(labels(found)) > 1:
        raise _refusal(f"{name} was saved over. Name the versions to drop", labels(found))
    return found


def _is_called(place: str, name: str) -> bool:
    parts = PurePath(name).parts
    return place == source_text(as_source(name)) or PurePath(place).parts[-len(parts) :] == parts


def _refusal(problem: str, found: dict[str, list[StoredFile]]) -> StarhouseError:
    lines = list(describe(found))
    more = [f"  and {len(lines) - MOST_LISTED:,} more"] * (len(lines) > MOST_LISTED)
    return StarhouseError("\n".join([printable(f"{problem}:"), *lines[:MOST_LISTED], *more]))
