"""Tie the options that were given for all files to those that they reached."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from starhouse.intake import options
from starhouse.intake.describing import InputFile
from starhouse.intake.options import Rule
from starhouse.intake.surveying import Survey
from starhouse.stores.sources import as_origin


def vars_to_keep(found: Survey, given: Mapping[str, Any]) -> dict[str, Any]:
    """The same vars, less any option that a later file of another kind would take as its own."""
    rules = [
        rule | {"is_remembered": True} if "file" in rule else rule
        for rule in given.get("file_options") or []
    ]
    first_alike: dict[frozenset[str], str] = {}
    for file in found.files:
        reached = {
            key: getattr(file.options, key)
            for key, kind in file.options.given_by.items()
            if kind == "all" and getattr(file.options, key)
        }
        if "table" in reached and file.unpacked.is_table:
            rules.append({"path": str(file.origin), "table": reached["table"]})
        if file.entity == "reviews":
            rules += _of_the_file(file, reached, found)
        else:
            reached.pop("scale", None)
        if file.entity and (
            shared := {key: given[key] for key in options.OF_A_HEADER if key in reached}
        ):
            like = first_alike.setdefault(file.header, file.name)
            rules.append({"header": sorted(file.header), "like": like, **shared})
    kept = {key: value for key, value in given.items() if key not in options.FILE_OPTIONS}
    kept["file_options"] = options.without_repeats(rules)
    return {key: value for key, value in kept.items() if value or key != "file_options"}


def _of_the_file(file: InputFile, reached: dict[str, Any], found: Survey) -> Iterator[Rule]:
    path = str(file.origin)
    if "business" in reached and file.business:  # also for later files in a folder that was given
        yield {"path": str(as_origin(file.source)), "business": reached["business"]}
    if "collected" in reached and isinstance(file.origin, Path):  # whose size shows a new export
        yield {"path": path, "size": file.origin.stat().st_size, "collected": reached["collected"]}
    if found.values[file.number].highest_rating <= 5 < reached.get("scale", 0):
        yield {"path": path, "scale": reached["scale"]}
