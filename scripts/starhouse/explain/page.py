"""Put the sections together, as a page or as JSON.

A section is a module with `read(connection, subject)`, which returns facts by name, and
`show(facts)`, which yields what to print. The summary draws on the facts of them all.
"""

import json
from types import ModuleType

import duckdb
from rich.console import Console

from starhouse.explain import actions, group, insights, rating, summary
from starhouse.explain.parts import Facts
from starhouse.subjects import find_subject


def _sections(subject_kind: str) -> list[ModuleType]:
    return [rating if subject_kind == "business" else group, actions, insights]


def read(connection: duckdb.DuckDBPyConnection, wanted: str) -> Facts:
    subject = find_subject(connection, wanted)
    facts: Facts = {"subject_kind": subject.kind, "subject": subject.key}
    for section in _sections(subject.kind):
        facts |= section.read(connection, subject)
    return facts


def print_json(facts: Facts) -> None:
    print(json.dumps(facts, indent=2, default=str))


def print_page(facts: Facts, in_full: bool) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for section in [summary, *(_sections(facts["subject_kind"]) if in_full else [])]:
        for block in section.show(facts):
            console.print(block)
    if not in_full:
        console.print("\nAdd --all for the rest.", style="dim")
