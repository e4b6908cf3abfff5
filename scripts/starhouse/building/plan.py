"""Decide what to build, and where, from the command line and what the warehouse remembers."""

import difflib
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from starhouse import warehouse
from starhouse.building.record import Record
from starhouse.errors import StarhouseError
from starhouse.intake.options import with_remembered
from starhouse.stores.sources import Source, as_source


def named_sources(given: Sequence[Any]) -> list[Source]:
    variable = os.environ.get("STARHOUSE_DATA")
    return [as_source(each) for each in given or ([variable] if variable else [])]


def target(option: Path | None, sources: list[Source], engine: str | None = None) -> Path:
    """The warehouse to write. With no data named or remembered, it is the demo's own."""
    if not sources:
        return warehouse.choose(option, engine)
    return warehouse.named(option) or warehouse.DEFAULT.with_suffix(f".{engine or 'duckdb'}")


def target_to_add_to(option: Path | None, sources: list[Source], engine: str | None) -> Path:
    """The warehouse that other commands read, unless that is only the demo's default."""
    usual = warehouse.choose(option, engine)
    return usual if usual.stem == warehouse.DEFAULT.stem else target(option, sources, engine)


def engine(asked: str | None, target: Path) -> str:
    if asked and asked not in warehouse.ENGINES:
        raise StarhouseError(f"There is no engine {asked!r}. Choose duckdb or spark.")
    return asked or ("spark" if warehouse.is_folder(target) else "duckdb")


@contextmanager
def environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def memory_variables(size: str | None, engine: str) -> dict[str, str]:
    """The environment that limits an engine to a size such as 1.5GB. Java takes whole MiB."""
    if not size:
        return {}
    if not re.fullmatch(r"\d+(\.\d+)? ?[MGT]i?B", str(size), re.IGNORECASE):
        raise StarhouseError("--memory takes a size with its unit, such as 4GB.")
    if engine == "duckdb":
        return {"STARHOUSE_MEMORY": size}
    number = size.upper().rstrip("MGTIB")
    unit = size.upper().removeprefix(number)
    size_bytes = float(number) * (1024 if "I" in unit else 1000) ** (2 + "MGT".index(unit[0]))
    return {"SPARK_DRIVER_MEMORY": f"{size_bytes / 2**20:.0f}m"}


def parse_vars(text: str) -> dict[str, Any]:
    try:
        given = yaml.safe_load(text)
    except yaml.YAMLError:
        given = None
    if not isinstance(given, dict):
        raise StarhouseError("--vars takes a YAML mapping, such as '{as_of: 2024-12-31}'.")
    return given


def check_names(given: Collection[str], known: Collection[str]) -> None:
    """Refuse a misspelt var, which dbt would ignore without a word."""
    for name in given:
        if name not in known:
            similar = difflib.get_close_matches(str(name), known, n=1)
            hint = f"Did you mean {similar[0]}?" if similar else f"It has: {', '.join(known)}."
            raise StarhouseError(f"dbt_project.yml has no var named {name}. {hint}")


def combine(stored: Record | None, asked: Record, replace: bool) -> Record:
    """What was asked for, with the gaps filled from the last build unless it is being replaced."""
    if stored is None or (asked.sources and (replace or stored.is_demo)):
        return asked
    options = stored.options | asked.options
    for name in stored.options.keys() & asked.options.keys():
        old, new = stored.options[name], asked.options[name]
        if isinstance(old, dict) and isinstance(new, dict) and new:
            options[name] = old | new
    if "file_options" in options:
        options["file_options"] = with_remembered(stored.options, asked.options)
    return Record(asked.sources or stored.sources, options)
