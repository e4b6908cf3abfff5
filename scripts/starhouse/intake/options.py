"""The options that say how to read files. Each sets a dbt var, and belongs to certain files.

The var `file_options` is a list of rules. Each has options, and one key that says where they hold:
`file`, a pattern that the user gave; `header` or `path`, for what a warehouse remembers.
"""

import fnmatch
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any

from starhouse.errors import StarhouseError

# A choice of columns or of scale holds for next month's export too. A name or a day does not.
OF_A_HEADER = ("columns", "scale", "date_order")
OF_A_FILE = ("business", "collected", "skip", "table")
FILE_OPTIONS = (*OF_A_HEADER, *OF_A_FILE)
# The vars that the survey reads, and so not the models.
SURVEY_VARS = (*FILE_OPTIONS, "encoding", "file_options")

Rule = dict[str, Any]


@dataclass
class Options:
    """Those in force for one file."""

    columns: dict[str, list[str]] = field(default_factory=dict)
    scale: float | None = None
    date_order: str | None = None
    business: str | None = None
    collected: str | None = None
    skip: bool = False
    table: list[str] = field(default_factory=list)
    encoding: str | None = None
    # Which kind of rule gave each: header, path, all or file.
    given_by: dict[str, str] = field(default_factory=dict)


def for_file(
    dbt_vars: Mapping[str, Any], name: str, origin: PurePath, header: Collection[str] = ()
) -> Options:
    """What is remembered, overruled by what was given for all files, and that by `--file`."""
    rules: list[Rule] = dbt_vars.get("file_options") or []
    layers = [
        *(("header", rule) for rule in rules if _is_alike(rule.get("header"), header)),
        *(("path", rule) for rule in rules if _is_within(rule, origin)),
        ("all", {key: value for key, value in dbt_vars.items() if value not in (None, {})}),
        *(("file", rule) for rule in rules if "file" in rule and matches(rule, name, origin)),
    ]
    options = Options()
    for kind, layer in layers:
        for key in layer.keys() & {*FILE_OPTIONS, "encoding"}:
            value = _checked(key, layer[key])
            setattr(options, key, options.columns | value if key == "columns" else value)
            options.given_by[key] = kind
    return options


def matches(rule: Rule, name: str, origin: PurePath) -> bool:
    """A pattern fits a file's name or path, or a folder or workbook on the way to it."""
    pattern = str(rule["file"]).removeprefix("./").rstrip("/")
    forms = (pattern, f"{pattern}/*", f"*/{pattern}", f"*/{pattern}/*")
    is_path = "/" in pattern and f"/{pattern}/" in f"{origin.as_posix()}/"
    is_named = f"/{pattern}/" in f"/{name}/" or pattern == origin.parent.name
    return is_path or is_named or any(fnmatch.fnmatch(name, form) for form in forms)


def _is_alike(remembered: list[str] | None, header: Collection[str]) -> bool:
    """An export may gain or lose a column from one month to the next."""
    old, new = set(remembered or ()), set(header)
    return bool(old and new) and (
        old <= new or new <= old or len(old & new) >= 0.8 * len(old | new)
    )


def _is_within(rule: Rule, origin: PurePath) -> bool:
    """A rule with a size lapses when the file is saved over."""
    if "path" not in rule or not origin.is_relative_to(os.path.normpath(rule["path"])):
        return False
    return "size" not in rule or rule["size"] == Path(origin).stat().st_size


def chosen_columns(dbt_vars: Mapping[str, Any], remembered: bool) -> Iterator[tuple[str, str]]:
    """Each field and column that an option names, with or without those of earlier builds."""
    for layer in [dbt_vars, *(dbt_vars.get("file_options") or [])]:
        if remembered or not layer.keys() & {"header", "path", "is_remembered"}:
            for key, names in _checked("columns", layer.get("columns")).items():
                yield from ((key, name) for name in names)


def _checked(key: str, value: Any) -> Any:
    if key == "columns":
        if not isinstance(value or {}, dict):
            raise StarhouseError("The var columns takes a mapping, such as {text: Kommentar}.")
        return {
            str(name): [str(each or "") for each in (names if isinstance(names, list) else [names])]
            for name, names in (value or {}).items()
        }
    if key == "table":
        return list(map(str, value if isinstance(value, list) else [value] if value else []))
    if value is None or key == "skip":
        return value
    if key == "scale" and not (isinstance(value, (int, float)) and value > 1):
        raise StarhouseError("The scale must be the best possible rating, a number such as 10.")
    if key == "date_order" and value not in ("day", "month"):
        raise StarhouseError("The var date_order must be day or month: whichever comes first.")
    if key == "collected" and not re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        raise StarhouseError(f"The var collected takes a date such as 2025-03-01, not {value}.")
    return value if key == "scale" else str(value)


def with_remembered(stored: Mapping[str, Any], asked: Mapping[str, Any]) -> list[Rule]:
    """The stored rules, then those asked for. Giving an option its default forgets it."""
    if asked.get("file_options") == []:
        return []
    undone = {key for key in FILE_OPTIONS if key in asked and asked[key] in (None, {}, False)}
    kept = (
        {key: value for key, value in rule.items() if key not in undone}
        for rule in stored.get("file_options") or []
    )
    return without_repeats([*kept, *(asked.get("file_options") or [])])


def without_repeats(rules: list[Rule]) -> list[Rule]:
    """A later rule for the same files adds to an earlier one, and overrules it."""
    merged: dict[str, Rule] = {}
    for rule in rules:
        where = repr([rule.get(key) for key in ("file", "header", "path", "size")])
        earlier = merged.pop(where, {})
        columns = earlier.get("columns", {}) | rule.get("columns", {})
        merged[where] = earlier | rule | ({"columns": columns} if columns else {})
    return [rule for rule in merged.values() if _options(rule)]


def describe(dbt_vars: Mapping[str, Any]) -> Iterator[str]:
    for name, value in dbt_vars.items():
        if name != "file_options":
            yield f"{name}: {value}"
    for rule in dbt_vars.get("file_options") or []:
        where = (
            f"files like {rule.get('like')}"
            if "header" in rule
            else rule.get("file") or rule.get("path")
        )
        yield from (f"{name}: {value} (for {where})" for name, value in _options(rule).items())


def _options(rule: Rule) -> Rule:
    return {key: value for key, value in rule.items() if key in (*FILE_OPTIONS, "encoding")}
