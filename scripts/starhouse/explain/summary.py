"""The answer, on one screen: how good, which way it is going, and what to fix."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table

from starhouse.explain import actions, insights
from starhouse.explain.parts import Facts, block, clipped, line, shortened

ACTIONS_SHOWN, ALERTS_SHOWN, ASPECTS_NAMED = 3, 2, 4
# A smaller change in a year is not worth a word such as "down".
LEAST_TREND = 0.1
# A complaint that may be chance is named only if this much would be at stake.
LEAST_POSSIBLE_STAKE = 0.1
GROUP_CAVEATS = {
    "is_closed": "Closed, so this sums up its past.",
    "is_stale": "Not reviewed in two years, so this sums up its past.",
    "is_provisional": "Provisional: too few recent reviews to say much.",
}


def show(facts: Facts) -> Iterator[RenderableType]:
    yield line(facts["display_name"], "bold")
    yield clipped(" · ".join(filter(None, _about(facts))), "dim")
    if facts["rating"] is None:
        yield line("No rating: no review has stars, or text that a model can read.")
        return
    interval = "{rating_low:.2f} to {rating_high:.2f}".format_map(facts)
    yield block(f"Rating {facts['rating']:.2f} (90% interval {interval})", _standing(facts))
    yield _to_fix(facts)
    if current := [alert for alert in facts["alerts"] if alert["is_current"]]:
        more = f", with {len(current) - ALERTS_SHOWN:,} more" if current[ALERTS_SHOWN:] else ""
        rows = [[alert["message"]] for alert in current[:ALERTS_SHOWN]]
        yield block(f"Needs attention now{more}", rows)


def _about(facts: Facts) -> list[str | None]:
    reviews = f"{facts['review_count']:,} review{'s' * (facts['review_count'] != 1)}"
    if "branches" in facts:
        count = facts["business_count"]
        return [facts["group_kind"], f"{count:,} branch{'es' * (count != 1)}", reviews]
    category = facts["category"] if facts["category"] != "Other" else None
    return [category, facts["city"], facts["state"], reviews, facts["business_id"]]


def _standing(facts: Facts) -> Iterator[list[str]]:
    rows = {
        "Note": _caveat(facts),
        "Trend": _trend(facts),
        "Branches": _branches(facts) if facts.get("branch_spread") is not None else None,
        "Peers": _peers(facts),
    }
    return ([label, text] for label, text in rows.items() if text)


def _caveat(facts: Facts) -> str | None:
    if "branches" in facts:
        return next((text for flag, text in GROUP_CAVEATS.items() if facts[flag]), None)
    is_plain = facts["status"] == "current" and facts["rating_scale"] == "stars"
    return None if is_plain else facts["meaning"]


def _trend(facts: Facts) -> str:
    trend, sentences = facts["rating_trend"], []
    if trend is not None and abs(trend) < LEAST_TREND:
        sentences.append("Little change in a year.")
    elif trend is not None:
        sentences.append(f"{'Up' if trend > 0 else 'Down'} {abs(trend):.2f} in a year.")
    if facts["changes"]:
        last = facts["changes"][-1]
        story = "{stars_before:.2f} to {stars_after:.2f} stars".format_map(last)
        sentences.append(f"{last['direction'].title()} since {insights.when(last)}: {story}.")
    return " ".join(sentences)


def _branches(facts: Facts) -> str:
    ranked = [branch for branch in facts["branches"] if branch["branch_rank"]]
    lowest = min(ranked, key=lambda branch: branch["rating"])
    span = "From {lowest_rating:.2f} to {highest_rating:.2f}".format_map(facts)
    verb = "clearly lags" if lowest["standing"] == "lags" else "is lowest"
    return f"{span}; {shortened(lowest['display_name'], 44)} {verb}."


def _peers(facts: Facts) -> str | None:
    if not facts["peers"] and not any(a["peer_complaint_share"] for a in facts["aspects"]):
        is_closed = facts.get("is_closed") or facts.get("status") == "closed"
        return None if is_closed else "No like business here to compare with."
    sentences = []
    if facts.get("group_rank") and facts["group_rank_of"] > 1:
        rank = "Rank {group_rank:,} of {group_rank_of:,} by {group_kind}".format_map(facts)
        sentences.append(f"{rank} in {facts['peer_group']}." if facts["peer_group"] else f"{rank}.")
    if any(peer.get("is_own_branch") for peer in facts["peers"]):
        sentences.append("No rivals here, so they are your own branches.")
    for standing, verb in [("lags", "lag"), ("leads", "lead")]:
        if named := [a["aspect"] for a in facts["aspects"] if a["standing"] == standing]:
            others = f" and {len(named) - ASPECTS_NAMED} more" if named[ASPECTS_NAMED:] else ""
            sentences.append(f"You {verb} on {', '.join(named[:ASPECTS_NAMED])}{others}.")
    return " ".join(sentences) or "No clear lead or lag on any aspect."


def _to_fix(facts: Facts) -> RenderableType:
    clear = [action for action in facts["actions"] if action["is_clear"]]
    possible = [
        action
        for action in facts["actions"]
        if not action["is_clear"] and action["stars_at_stake"] >= LEAST_POSSIBLE_STAKE
    ]
    if not clear and not possible:
        has_text = any(aspect["recent_text_count"] for aspect in facts["aspects"])
        reason = (
            "no complaint is clearly costing stars"
            if has_text
            else "no recent review says what went well or badly"
        )
        return block("Fix first", [[f"Nothing stands out: {reason}."]])
    table = Table.grid(padding=(0, 2))
    for action in [*clear, *possible][:ACTIONS_SHOWN]:
        details: list[RenderableType] = [line(actions.evidence(action))]
        if action["quote"]:
            details.append(clipped(f"“{shortened(action['quote'], 300)}”", "dim"))
        table.add_row(Group(line(action["aspect"]), line(actions.stake(action))), Group(*details))
    table.columns[0].no_wrap = True
    heading = "Fix first" if clear else "Nothing stands out clearly"
    heading += ". Stars at stake (an association, not a promise):"
    return Group("", line(heading, "bold"), Padding.indent(table, 2))
