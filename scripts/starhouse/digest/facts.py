"""Read what a digest says. Every list has a limit, which keeps the page short."""

from datetime import date
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from starhouse.errors import StarhouseError
from starhouse.explain.summary import LEAST_POSSIBLE_STAKE
from starhouse.export.contacts import masked_prose
from starhouse.periods import LAST_WHOLE_MONTH
from starhouse.subjects import Subject
from starhouse.warehouse import literal, select

QUERIES = Path(__file__).with_name("queries")
# How far back rpt_alerts goes.
MONTHS_WITH_ALERTS = 24
SPAN = f"""
    select
        ({LAST_WHOLE_MONTH}) as last_whole_month,
        min(month) filter (where business_id in (from branches)) as first_month,
        (select max(as_of) from fct_business_ratings) as last_day,
        (select count(*) from branches) as branch_count,
        (select bool_or(is_demo) from rpt_input_files) as is_demo
    from fct_business_months
"""


def read(connection: DuckDBPyConnection, subject: Subject, month: date | None) -> dict[str, Any]:
    """The facts by name."""
    # With it, DuckDB 2.0.1 drops a LIMIT over a left join whose right side it knows to be empty.
    connection.execute("set disabled_optimizers = 'statistics_propagation'")
    connection.execute(f"create temp table branches as {subject.business_ids}")
    [span] = select(connection, SPAN)
    first, last = span["first_month"], span["last_day"].replace(day=1)
    if not first:
        raise StarhouseError("No review is dated to a month, so there is none to report on.")
    month = month or max(span["last_whole_month"], first)
    if not first <= month <= last:
        raise StarhouseError(
            f"There is nothing for {month:%Y-%m}: the reviews run from {first:%Y-%m} to "
            f"{last:%Y-%m}."
        )
    connection.execute(f"""
        set variable kind = {literal(subject.kind)};
        set variable subject = {literal(subject.key)};
        set variable month = date '{month}';
        set variable least_possible_stake = {LEAST_POSSIBLE_STAKE};
    """)
    connection.execute(f"create temp macro masked(prose) as {masked_prose('prose')}")
    for path in sorted((QUERIES / "shared").glob("*.sql")):
        connection.execute(f"create temp view {path.stem} as {path.read_text('utf-8')}")
    queries = {path.stem: path.read_text("utf-8") for path in QUERIES.glob("*.sql")}
    tables = {name: select(connection, query) for name, query in queries.items()}
    age = 12 * (last.year - month.year) + last.month - month.month
    return {
        **span,
        **tables,
        "subject": subject,
        "month": month,
        "last_month": last,
        "is_partial": month > span["last_whole_month"],
        "is_past": month < span["last_whole_month"],
        "has_alerts": age < MONTHS_WITH_ALERTS,
    }
