"""The insights' section: aspects, turning points, peers, words, reviews and unusual activity."""

from collections.abc import Iterator

import duckdb
from rich.console import RenderableType

from starhouse.explain.actions import REACHES
from starhouse.explain.parts import Facts, block, number, shortened
from starhouse.subjects import Subject
from starhouse.warehouse import select

QUOTE_WIDTH = 70
TERMS_SHOWN = 6
SIGNALS_SHOWN = 3
# Each list of facts, with its mart and its order. A group has only some of them.
SHARED_ORDERS = {
    "aspects": "mention_count desc, aspect",
    "changes": "changed_on",
    "peers": "peer_rank",
}
BUSINESS_MARTS = {
    **{name: (f"rpt_business_{name}", order) for name, order in SHARED_ORDERS.items()},
    "words": ("rpt_business_words", "kind, term_rank"),
    "highlights": ("rpt_business_highlights", "kind desc, review_rank"),
    "unusual_activity": ("rpt_unusual_activity", "review_count desc, started_on desc, signal_id"),
}
GROUP_MARTS = {name: (f"rpt_group_{name}", order) for name, order in SHARED_ORDERS.items()}
BUSINESS_ROWS = "select * exclude (business_id) from {} where business_id = {{key}} order by {}"
GROUP_ROWS = """
    select * exclude (group_kind, group_name) from {}
    where group_kind = {{kind}} and group_name = {{key}} order by {}
"""
STANDINGS = {"leads": "You lead", "level": "Level", "lags": "You lag"}
DATE_LAYOUTS = {"day": "%Y-%m-%d", "month": "about %Y-%m", "year": "about %Y"}


def read(connection: duckdb.DuckDBPyConnection, subject: Subject) -> Facts:
    is_business = subject.kind == "business"
    query, marts = (BUSINESS_ROWS, BUSINESS_MARTS) if is_business else (GROUP_ROWS, GROUP_MARTS)
    return {
        name: select(connection, query.format(mart, order), kind=subject.kind, key=subject.key)
        for name, (mart, order) in marts.items()
    }


def when(change: Facts) -> str:
    """A turning point's date, as closely as it is known."""
    return format(change["changed_on"], DATE_LAYOUTS[change["date_precision"]])


def show(facts: Facts) -> Iterator[RenderableType]:
    blocks = {
        "Aspects: reviews that bring it up, and the share of opinions that praise it": [
            _aspect(aspect) for aspect in facts["aspects"]
        ],
        "Turning points": [_change(change) for change in facts["changes"]],
        "Peers, with their ratings": [_peer(peer) for peer in facts["peers"]],
        "In reviewers' words": [
            *_words(facts.get("words", [])),
            *_highlights(facts.get("highlights", [])),
        ],
        "Unusual activity: a reason to look, not proof": [
            *_signals(facts.get("unusual_activity", []))
        ],
    }
    return (block(heading, rows) for heading, rows in blocks.items() if rows)


def _quoted(text: str | None) -> str:
    return f"“{shortened(text, QUOTE_WIDTH)}”" if text else ""


def _aspect(aspect: Facts) -> list[str]:
    standing = STANDINGS.get(aspect["standing"])
    if standing:
        standing += ": {complaint_share:.0%} complain, peers {peer_complaint_share:.0%}"
    notes = [
        standing.format_map(aspect) if standing else aspect["standing"],
        REACHES.get(aspect.get("reach", "")) if aspect["standing"] == "lags" else None,
        _quoted(aspect.get("quote")),
    ]
    return [
        aspect["aspect"],
        f"{aspect['mention_count']:5,}",
        number(aspect["score"], "4.0%"),
        "; ".join(filter(None, notes)),
    ]


def _change(change: Facts) -> list[str]:
    story = "{direction}: {stars_before:.2f} to {stars_after:.2f} stars"
    if change["main_aspect"]:
        story += (
            "; complaints about {main_aspect} from {complaint_share_before:.0%}"
            " to {complaint_share_after:.0%} of reviews"
        )
    return [when(change), story.format_map(change)]


def _peer(peer: Facts) -> list[str]:
    notes = [
        peer.get("is_own_branch") and "Your own branch.",
        {"leads": "You lead overall.", "lags": "You lag overall."}.get(peer["standing"]),
        peer["lags_on"] and f"You lag on {peer['lags_on']}.",
        peer["leads_on"] and f"You lead on {peer['leads_on']}.",
    ]
    return [
        shortened(peer["peer_name"], 36),
        number(peer["peer_rating"]),
        "" if peer.get("distance_km") is None else f"{peer['distance_km']:,.1f} km",
        " ".join(filter(None, notes)),
    ]


def _words(words: list[Facts]) -> Iterator[list[str]]:
    for kind in ("praise", "complaint", "frequent"):
        if terms := [word["term"] for word in words if word["kind"] == kind]:
            yield [kind, ", ".join(terms[:TERMS_SHOWN])]


def _highlights(reviews: list[Facts]) -> Iterator[list[str]]:
    for review in reviews:
        if review["review_rank"] == 1:
            yield [f"most {review['kind']}", _quoted(review["excerpt"])]


def _signals(signals: list[Facts]) -> Iterator[list[str]]:
    for signal in signals[:SIGNALS_SHOWN]:
        yield [str(signal["started_on"]), signal["evidence"]]
    if len(signals) > SIGNALS_SHOWN:
        yield ["", f"and {len(signals) - SIGNALS_SHOWN:,} more in rpt_unusual_activity"]
