"""Read a file as stored ones with its header were read. A small month alone is poor evidence."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from starhouse.intake import layouts
from starhouse.intake.describing import InputFile
from starhouse.intake.matching import Matching
from starhouse.intake.vocabulary import plain

if TYPE_CHECKING:
    from starhouse.intake.surveying import Survey

# The fields that tell reviews and businesses apart. Their absence is a precedent too.
IDENTITY = (
    *("review_id", "user_id", "source"),
    *("business_id", "name", "store_code", "address", "full_address", "city", "state"),
)

Precedents = Mapping[frozenset[str], dict[str, Any]]


def of(found: "Survey") -> Iterator[tuple[int, str]]:
    """The number of each file of reviews, and how it was read, as JSON."""
    for group in found.groups:
        if group.match and group.match.entity == "reviews":
            columns = _columns(group.match)
            for file in group.files:
                values = found.values[file.number]
                settled = {
                    "columns": columns,
                    "business_extras": group.business_extras,
                    "date_order": values.date_order,
                    "scale": None if values.scale_of_source else values.scale,
                }
                yield file.number, json.dumps(settled)


def _columns(match: Matching) -> dict[str, list[str]]:
    """A column that was empty may yet turn out to be a field."""
    empty = [column for column in match.free() if not column.counts]
    absent = {
        field: [""] for field in IDENTITY if not any(match.score(field, each) for each in empty)
    }
    return absent | {
        field: [column.name for column in columns]
        for field, columns in match.found.items()
        if columns
    }


def by_header(files: Iterable[Any]) -> Precedents:
    """Of stored files with one header, the last to be read sets the precedent."""
    return {
        frozenset(plain(column["name"]) for column in file.header): json.loads(file.precedent)
        for file in sorted(files, key=lambda file: file.read_at)
        if file.precedent
    }


def follow(file: InputFile, precedents: Precedents) -> None:
    """Fill in what no option settles."""
    file.precedent = precedents.get(file.header, {})
    chosen = file.options.columns
    fields = {layouts.field_called(key, "reviews") for key in chosen}
    taken = {plain(name) for names in chosen.values() for name in names if name}
    file.options.columns = chosen | {
        field: names
        for field, names in file.precedent.get("columns", {}).items()
        if field not in fields and not taken.intersection(map(plain, names))
    }
    file.options.date_order = file.options.date_order or file.precedent.get("date_order")
