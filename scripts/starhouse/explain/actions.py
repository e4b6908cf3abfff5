"""The section on what to do: everything that may be worth fixing, and the alerts."""

from collections.abc import Iterator

import duckdb
from rich.console import RenderableType

from starhouse.explain.parts import Facts, block
from starhouse.subjects import Subject
from starhouse.warehouse import select

ACTIONS = """
    select * exclude (subject_kind, subject, subject_name) from rpt_actions
    where subject_kind = {kind} and subject = {key} order by rank
"""
# A group's alerts are its own and its branches'. Those of this month and the last are current.
ALERTS = """
    select
        *,
        month >= (select date_trunc('month', max(as_of)) from fct_business_ratings) - to_months(1)
        and month = max(month) over (partition by subject_kind, subject, signal, aspect)
            as is_current
    from rpt_alerts
    where (subject_kind = {kind} and subject = {key})
        or (subject_kind = 'business' and subject in (
            select business_id from dim_group_members
            where group_kind = {kind} and group_name = {key}
        ))
    order by month desc, subject_kind = 'business', review_count desc, message
"""
ALERTS_SHOWN = 10
REACHES = {
    "one branch": "at one branch",
    "some branches": "at some branches",
    "widespread": "across most branches",
}


def read(connection: duckdb.DuckDBPyConnection, subject: Subject) -> Facts:
    return {
        name: select(connection, query, kind=subject.kind, key=subject.key)
        for name, query in [("actions", ACTIONS), ("alerts", ALERTS)]
    }


def show(facts: Facts) -> Iterator[RenderableType]:
    if facts["actions"]:
        rows = [[action["aspect"], stake(action), evidence(action)] for action in facts["actions"]]
        yield block("Stars at stake in each complaint", rows)
    if raised := [alert for alert in facts["alerts"] if alert["is_new"]]:
        rows = [[f"{alert['month']:%Y-%m}", alert["message"]] for alert in raised[:ALERTS_SHOWN]]
        if len(raised) > ALERTS_SHOWN:
            rows.append(["", f"and {len(raised) - ALERTS_SHOWN:,} more in rpt_alerts"])
        yield block("Alerts of the last two years", rows)


def stake(action: Facts) -> str:
    layout = "{stars_at_stake:+.2f} ({stars_at_stake_low:z.2f} to {stars_at_stake_high:.2f})"
    return layout.format_map(action)


def evidence(action: Facts) -> str:
    counted = "{complaint_count:,} of {review_count:,} complain ({complaint_share:.0%})"
    if action["peer_complaint_share"] is not None:
        counted += ", good peers {peer_complaint_share:.0%}"
    if not action["is_clear"]:
        return counted.format_map(action) + "; may be chance"
    trend = action["trend"] if action["trend"] != "steady" else None
    return "; ".join(
        filter(None, [counted.format_map(action), trend, REACHES.get(action["reach"])])
    )
