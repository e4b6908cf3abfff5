"""Decide what a build reads and which stored rows it keeps, and hand both to dbt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from starhouse import project
from starhouse.building import plan
from starhouse.building.record import Record
from starhouse.building.request import Request
from starhouse.errors import StarhouseError
from starhouse.history import dropping, keeping
from starhouse.history.files import StoredFile, source_text
from starhouse.stores.sources import Source, as_origin


@dataclass(frozen=True)
class Loading:
    """`record` has the sources and vars to remember, and the stored files that stay."""

    record: Record
    reads: Sequence[Source] = ()
    missing: Sequence[Source] = ()
    dropped: Sequence[StoredFile] = field(default_factory=list)
    is_demo: bool = False


def decide(request: Request, stored: Record | None, asked: Record) -> Loading:
    if request.action == "build":
        return _build(stored, asked, request.replace)
    if request.action == "add":
        return _add(stored, asked)
    return _drop(stored or Record(), asked, list(map(str, request.data)))


def _build(stored: Record | None, asked: Record, replace: bool) -> Loading:
    wanted = plan.combine(stored, asked, replace)
    files = stored.files if stored and not (replace and asked.sources) else []
    missing = keeping.missing(wanted.sources, files)
    kept = keeping.through_a_refresh(files, missing)
    is_demo = not (wanted.sources or kept)
    given: list[Source] = [project.demo()] if is_demo else wanted.sources
    reads = [source for source in given if source not in missing]
    options = _with_none_skipped(wanted.options, asked.sources)
    return Loading(Record(wanted.sources, options, kept), reads, missing, is_demo=is_demo)


def _add(stored: Record | None, asked: Record) -> Loading:
    stored = stored or Record()
    options = plan.combine(stored, Record([], asked.options), replace=False).options
    kept = keeping.through_an_addition(stored.files, asked.sources)
    record = Record(stored.sources, _with_none_skipped(options, asked.sources), kept)
    return Loading(record, reads=asked.sources)


def _drop(stored: Record, asked: Record, names: Sequence[str]) -> Loading:
    dropped = {file.file_key: file for name in names for file in dropping.named(name, stored.files)}
    kept = [file for file in stored.files if file.file_key not in dropped]
    if not any(file.entity == "reviews" for file in kept):
        raise StarhouseError(
            "That would leave no reviews. Delete the warehouse, or start anew with "
            "`starhouse build DATA --replace`."
        )
    sources = [s for s in stored.sources if any(f.entity and f.is_under(s) for f in kept)]
    # What was passed over in a source goes with it.
    read_from = {file.source for file in kept if file.entity}
    kept = [file for file in kept if file.source in read_from]

    options = plan.combine(stored, Record([], asked.options), replace=False).options
    rules = [
        rule
        for rule in options.get("file_options") or []
        if "path" not in rule or any(file.is_under(Path(rule["path"])) for file in kept)
    ]
    # A refresh would find it again, unless it has been saved over by then.
    still_there = {
        Path(file.origin)
        for file in dropped.values()
        if any(map(file.is_under, sources)) and keeping.is_in_place(file)
    }
    rules += (
        {"path": str(path), "size": path.stat().st_size, "skip": True}
        for path in sorted(still_there)
    )
    record = Record(sources, options | {"file_options": rules}, kept)
    return Loading(record, dropped=list(dropped.values()))


def _with_none_skipped(options: dict[str, Any], named: Sequence[Source]) -> dict[str, Any]:
    """A file that was dropped is read again when it is named."""
    paths = {str(as_origin(source)) for source in named}
    rules = options.get("file_options") or []
    wanted = [rule for rule in rules if not (rule.get("skip") and rule.get("path") in paths)]
    return options | {"file_options": wanted} if wanted != rules else options


def forgotten(loading: Loading) -> list[str]:
    """The files and sources of which a drop leaves nothing."""
    left = {place for file in loading.record.files for place in (file.origin, file.source)}
    left |= set(map(source_text, loading.record.sources))
    return sorted({p for file in loading.dropped for p in (file.origin, file.source)} - left)
