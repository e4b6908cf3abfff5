"""Put the sections together, as a page or as JSON.

A section is a module with `read(connection, business_id)`, which returns facts by name, and
`show(facts)`, which yields what to print.
"""

import json

import duckdb
from rich.console import Console

from starhouse.errors import StarhouseError
from starhouse.explain import insights, rating
from starhouse.explain.parts import Facts
from starhouse.subjects import find_subject

SECTIONS = [rating, insights]


def read(connection: duckdb.DuckDBPyConnection, business: str) -> Facts:
    facts: Facts = {}
    try:
        subject = find_subject(connection, business)
        if subject.kind != "business":
            raise StarhouseError(f"That is a {subject.kind}. Name one of its branches.")
        for section in SECTIONS:
            facts |= section.read(connection, subject.key)
    except duckdb.CatalogException as error:
        raise StarhouseError(
            f"The warehouse lacks a table; run `starhouse build`. {str(error).splitlines()[0]}"
        ) from error
    return facts


def print_json(facts: Facts) -> None:
    print(json.dumps(facts, indent=2, default=str))


def print_page(facts: Facts) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for section in SECTIONS:
        for block in section.show(facts):
            console.print(block)
