"""The lines that say what a build changed."""

from collections.abc import Iterator

import duckdb

from starhouse import warehouse
from starhouse.history.comparing import Changes

MOST_LINES = 5

LAST_BUILDS = "from new.main.rpt_builds order by build_number desc limit 2"
MOVERS = """
with latest as (select max(build_number) as build_number from new.main.rpt_builds)

select
    format('{:+.2f}  {:.2f} to {:.2f}  {}', moved, before.rating, now.rating, now.display_name)
    || if(gained = 0, '', format(' ({:+} review{})', gained, if(abs(gained) = 1, '', 's')))
from new.main.fct_reported_ratings as now
inner join latest using (build_number)
inner join new.main.fct_reported_ratings as before
    on now.business_id = before.business_id and before.build_number = latest.build_number - 1,
lateral (
    select
        round(now.rating, 2) - round(before.rating, 2) as moved,
        now.review_count - before.review_count as gained
)
where abs(moved) > 0.005 and now.review_count > 0
order by abs(now.rating - before.rating) desc, now.business_id
"""
# Alerts reach back two years. One that only enters or leaves that span has not changed.
ONLY_IN_ONE = """
select strftime(one.month, '%Y-%m  ') || one.message
from {one}.main.rpt_alerts as one
anti join {other}.main.rpt_alerts as other
    on one.subject_kind = other.subject_kind and one.subject = other.subject
    and one.month = other.month and one.signal = other.signal
    and one.aspect is not distinct from other.aspect
where one.is_new and one.month > date '{latest}' - interval 23 month
order by one.month desc, one.review_count desc, one.message
"""
OF_THE_LAST_MONTH = """
select strftime(month, '%Y-%m  ') || message from new.main.rpt_alerts
where is_new and month >= date_trunc('month', date '{latest}')
order by review_count desc, message
"""


def counts(changes: Changes, is_drop: bool) -> Iterator[str]:
    gone = (
        "dropped" if is_drop else "removed" + " (see rpt_removed_reviews)" * bool(changes.removed)
    )
    yield f"  reviews: {changes.new:,} new, {changes.edited:,} edited, {changes.removed:,} {gone}"
    if changes.overruled:
        yield (
            f"  not taken as edits: {changes.overruled:,}, whose stored versions are from a later "
            "export. A column of edit times would overrule that."
        )


def lines(
    connection: duckdb.DuckDBPyConnection, changes: Changes | None, is_drop: bool
) -> Iterator[str]:
    """The connection has the warehouse attached as `stored`, and its next version as `new`."""
    builds = warehouse.select(connection, LAST_BUILDS)
    now, *earlier = (build["as_of"] for build in builds)
    yield ""
    yield "What changed (see rpt_builds)"
    if changes or builds[0]["new_count"] is not None:
        yield from counts(changes or Changes(new=builds[0]["new_count"]), is_drop)
    yield f"  as of {now}" + "".join(f", was {day}" for day in earlier if day != now)
    yield from _section(connection, "Moved most (see fct_reported_ratings)", MOVERS, has_rest=False)
    latest = max(day for day in [now, *earlier] if day)
    if changes and warehouse.columns(connection, "stored.main.rpt_alerts"):
        new = ONLY_IN_ONE.format(one="new", other="stored", latest=latest)
        withdrawn = ONLY_IN_ONE.format(one="stored", other="new", latest=latest)
        yield from _section(connection, "New signals (see rpt_alerts)", new)
        yield from _section(connection, "Withdrawn signals", withdrawn)
    else:
        new = OF_THE_LAST_MONTH.format(latest=now)
        yield from _section(connection, "New signals (see rpt_alerts)", new)


def _section(
    connection: duckdb.DuckDBPyConnection, title: str, query: str, has_rest: bool = True
) -> Iterator[str]:
    found = [line for (line,) in connection.sql(query).fetchall()]
    if found:
        yield f"  {title}"
        yield from (f"    {line}" for line in found[:MOST_LINES])
    if has_rest and len(found) > MOST_LINES:
        yield f"    and {len(found) - MOST_LINES:,} more"
