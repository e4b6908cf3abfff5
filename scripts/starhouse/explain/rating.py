"""The rating's section: the headline, its steps, the formula, and the reviews that weigh most."""

import textwrap
from collections.abc import Iterator

import duckdb
from rich.console import RenderableType

from starhouse.explain.parts import Facts, block, number
from starhouse.subjects import Subject
from starhouse.warehouse import select

EXCERPT_WIDTH = 90
BUSINESS = """
    select ratings.*, category, city, state, is_open, brand, is_own
    from fct_business_ratings as ratings join dim_businesses using (business_id)
    where business_id = {id}
"""
STEPS = """
    select step, change, stars_after, reason from rpt_rating_steps
    where business_id = {id} order by step_number
"""
TOP_REVIEWS = """
    select * exclude (business_id) from rpt_rating_top_reviews
    where business_id = {id} order by weight_rank
"""


def read(connection: duckdb.DuckDBPyConnection, subject: Subject) -> Facts:
    (business,) = select(connection, BUSINESS, id=subject.key)
    return business | {
        "steps": select(connection, STEPS, id=subject.key),
        "top_reviews": select(connection, TOP_REVIEWS, id=subject.key),
    }


def show(facts: Facts) -> Iterator[RenderableType]:
    if facts["rating"] is not None:
        yield block("The rating", _headline(facts))
        yield block("From the plain mean to the rating", _steps(facts["steps"]))
        yield block("Reviews that weigh most", map(_review, facts["top_reviews"]))
    if facts["formula_score"] is not None:
        yield block("Reddy et al.'s formula", [_formula(facts)])


def _headline(facts: Facts) -> Iterator[tuple[str, str]]:
    yield "Meaning", facts["meaning"]
    yield "90% interval", f"{facts['rating_low']:.2f} to {facts['rating_high']:.2f}"
    yield "Reviews", f"{facts['review_count']:,}, the last on {facts['last_reviewed_at']:%Y-%m-%d}"
    if facts["rating_trend"] is not None:
        yield "In a year", f"{facts['rating_trend']:+z.2f}"
    yield "Region-adjusted", f"{facts['region_adjusted_rating']:.2f}"
    ranks = [
        f"{facts[f'{group}_rank']:,} of {facts[f'{group}_rank_of']:,} in {facts[group]}"
        for group in ("category", "city", "state")
        if facts[f"{group}_rank"]
    ]
    if ranks:
        yield "Rank", "; ".join(ranks)


def _steps(steps: list[Facts]) -> Iterator[list[str]]:
    """Changes are taken between rounded totals, so that the printed figures add up."""
    before = None
    for step in steps:
        after = round(step["stars_after"], 2)
        change = None if before is None else after - before
        yield [step["step"], number(change, "+z.2f"), number(after), step["reason"]]
        before = after


def _review(review: Facts) -> list[str]:
    stars = number(review["stars"], ".2g") or "no"
    return [
        f"{review['weight_share']:5.1%}",
        f"{review['reviewed_at']:%Y-%m-%d}",
        f"{stars} ★ as {review['adjusted_stars']:.1f}",
        textwrap.shorten(review["excerpt"] or "", EXCERPT_WIDTH, placeholder="…"),
    ]


def _formula(facts: Facts) -> list[str]:
    parts = (
        f"Score {facts['formula_score']:.2f}, from polarity {facts['formula_polarity']:+.2f} "
        f"and quality {facts['formula_quality']:.2f} of 3"
    )
    if facts["formula_stars"] is not None:
        parts += f"; {facts['formula_stars']:.1f} stars relative to the others"
    return [parts]
