"""The few lines that end a build: what was read, who leads, and what to try next."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from duckdb import DuckDBPyConnection

from starhouse import warehouse

MOST_LINES = 5

LOADED = """
select entity, rows_loaded, rows_rejected, rows_duplicate, rows_out_of_scope
from rpt_load_summary
where rows_read > 0
order by entity != 'reviews', entity
"""
REJECTED = """
select format(
    '{}: {:,}, the first in {} at {}',
    reason, count(*), min(file), arg_min(position, (file, position))
) || coalesce(': ' || left(arg_min_null(rejected_value, (file, position)), 60), '')
from rpt_rejected_rows
group by reason
order by count(*) desc, reason
"""
# Files with the same columns, such as monthly exports, share a line.
COLUMNS = """
with files as (
    select
        file,
        string_agg(
            if(column_name = read_as, read_as, column_name || ' as ' || read_as), ', '
            order by column_number
        ) as reading
    from rpt_input_columns
    where file in (select file from rpt_input_files where entity = 'reviews')
    group by file
)
select min(file) || if(count(*) > 1, format(' and {} more', count(*) - 1), '') || ': ' || reading
from files
group by reading
order by all
"""
UNREAD = """
with files as (
    select
        file,
        string_agg(
            column_name || if(is_unread_prose, ' (prose: --column text= can add it)', ''), ', '
            order by is_unread_prose desc, column_number
        ) as unread
    from rpt_input_columns
    where entity = 'reviews' and read_as is null
    group by file
)
select
    min(file) || if(count(*) > 1, format(' and {} more', count(*) - 1), '') || ': '
    || if(length(unread) > 300, left(unread, 300) || '…', unread)
from files
group by unread
order by all
"""
FILE_NOTES = """
select min(file) || if(count(*) > 1, format(' and {} more', count(*) - 1), '') || ': ' || note
from rpt_input_files
where note is not null and (entity is null) = ?
group by note
order by all
"""
FALLBACK = "select verdict from rpt_star_model where basis != 'model'"
STRAYS = """
select format('{}: review {}, and the others end on {}', reviewed_at::date, review_id, as_of)
from rpt_stray_dates
order by reviewed_at, review_id
"""
BACKTEST = """
select verdict from rpt_rating_backtest
where method = 'rating' and cut_on is null and history = 'all'
"""
LEADERS = """
select
    business_id,
    format('{:.2f} ({:.2f} to {:.2f})  {}', rating, rating_low, rating_high, display_name)
from fct_business_ratings
where is_ranked
order by rating_low desc, business_id
limit 3
"""


def lines(connection: DuckDBPyConnection) -> Iterator[str]:
    for entity, loaded, *left_out in connection.sql(LOADED).fetchall():
        counts = zip(left_out, ["rejected", "duplicate", "out of scope"], strict=True)
        yield f"  {entity}: {loaded:,} loaded" + "".join(f", {n:,} {as_}" for n, as_ in counts if n)

    yield from section(connection, "Columns read", "rpt_input_columns", COLUMNS)
    yield from section(
        connection, "Not read, but kept in extra_columns", "rpt_input_columns", UNREAD
    )
    yield from section(connection, "Rejected rows", "rpt_rejected_rows", REJECTED)
    yield from section(
        connection, "Stray dates, left out unless the var as_of is set", "rpt_stray_dates", STRAYS
    )
    yield from section(connection, "Settled", "rpt_input_files", FILE_NOTES, False)
    yield from section(connection, "Passed over", "rpt_input_files", FILE_NOTES, True)

    for (verdict,) in connection.sql(FALLBACK).fetchall():
        yield ""
        yield verdict

    leaders = connection.sql(LEADERS).fetchall()
    if leaders:
        yield ""
        yield "Surest of a high rating, with 90% intervals"
        yield from (f"  {line}" for _, line in leaders)

    yield from section(connection, "The rating on past dates", "rpt_rating_backtest", BACKTEST)


def next_commands(connection: DuckDBPyConnection, path: Path) -> Iterator[str]:
    is_default = path.resolve() == warehouse.choose(None).resolve()
    option = "" if is_default else f" --warehouse {shlex.quote(str(path))}"
    yield ""
    yield "Next"
    yield f"  starhouse report site --open{option}"
    for business_id, _ in connection.sql(LEADERS).fetchall()[:1]:
        end_of_options = " --" if business_id.startswith("-") else ""
        yield f"  starhouse explain{option}{end_of_options} {shlex.quote(business_id)}"
    best = "from fct_business_ratings order by is_ranked desc, rating desc limit 10"
    yield f"  starhouse sql '{best}'{option}"


def some(names: list[str]) -> str:
    more = len(names) - MOST_LINES
    return ", ".join(names[:MOST_LINES]) + (f" and {more:,} more" if more > 0 else "")


def section(
    connection: DuckDBPyConnection, title: str, mart: str, query: str, *parameters: object
) -> Iterator[str]:
    found = [line for (line,) in connection.execute(query, parameters).fetchall()]
    if found:
        yield ""
        yield f"{title} (see {mart})"
        yield from (f"  {line}" for line in found[:MOST_LINES])
    if len(found) > MOST_LINES:
        yield f"  and {len(found) - MOST_LINES:,} more"
