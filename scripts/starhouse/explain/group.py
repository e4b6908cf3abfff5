"""A group's section: its rating, and its branches from best to worst."""

from collections.abc import Iterator

import duckdb
from rich.console import RenderableType

from starhouse.explain.parts import Facts, block, number, shortened
from starhouse.subjects import Subject
from starhouse.warehouse import select

GROUP = "from fct_group_ratings where group_kind = {kind} and group_name = {name}"
BRANCHES = """
    select members.* exclude (group_kind, group_name), display_name, rating, review_count, status
    from dim_group_members as members join fct_business_ratings using (business_id)
    where group_kind = {kind} and group_name = {name}
    order by branch_rank nulls last, rating desc nulls last, business_id
"""
STANDINGS = {"leads": "leads the others", "lags": "lags the others"}


def read(connection: duckdb.DuckDBPyConnection, subject: Subject) -> Facts:
    (group,) = select(connection, GROUP, kind=subject.kind, name=subject.key)
    branches = select(connection, BRANCHES, kind=subject.kind, name=subject.key)
    return group | {"display_name": subject.name, "branches": branches}


def show(facts: Facts) -> Iterator[RenderableType]:
    yield block("Branches: rank, rating and reviews", map(_branch, facts["branches"]))


def _branch(branch: Facts) -> list[str]:
    note = branch["status"] if branch["status"] != "current" else STANDINGS.get(branch["standing"])
    return [
        number(branch["branch_rank"], "3,"),
        shortened(branch["display_name"], 44),
        number(branch["rating"]),
        f"{branch['review_count']:5,}",
        note or "",
    ]
