"""The insights' section: aspects, turning points, peers, words, reviews and unusual activity."""

import textwrap
from collections.abc import Iterator

import duckdb
from rich.console import RenderableType

from starhouse.explain.parts import Facts, block, number
from starhouse.warehouse import select

QUOTE_WIDTH = 70
TERMS_SHOWN = 6
SIGNALS_SHOWN = 3
# Each list of facts, with its mart and its order.
MARTS = {
    "aspects": ("rpt_business_aspects", "mention_count desc, aspect"),
    "changes": ("rpt_business_changes", "changed_on"),
    "peers": ("rpt_business_peers", "peer_rank"),
    "words": ("rpt_business_words", "kind, term_rank"),
    "highlights": ("rpt_business_highlights", "kind desc, review_rank"),
    "unusual_activity": ("rpt_unusual_activity", "review_count desc, started_on desc, signal_id"),
}


def read(connection: duckdb.DuckDBPyConnection, business_id: str) -> Facts:
    query = "select * exclude (business_id) from {} where business_id = {{id}} order by {}"
    return {
        name: select(connection, query.format(mart, order), id=business_id)
        for name, (mart, order) in MARTS.items()
    }


def show(facts: Facts) -> Iterator[RenderableType]:
    blocks = {
        "Aspects: reviews that bring it up, and the share of opinions that praise it": [
            _aspect(aspect) for aspect in facts["aspects"]
        ],
        "Turning points": [_change(change) for change in facts["changes"]],
        "Peers": [_peer(peer) for peer in facts["peers"]],
        "In reviewers' words": [*_words(facts["words"]), *_highlights(facts["highlights"])],
        "Unusual activity: a reason to look, not proof": [*_signals(facts["unusual_activity"])],
    }
    return (block(heading, rows) for heading, rows in blocks.items() if rows)


def _quoted(text: str | None) -> str:
    return f"“{textwrap.shorten(text, QUOTE_WIDTH, placeholder='…')}”" if text else ""


def _aspect(aspect: Facts) -> list[str]:
    peers = aspect["standing"] or ""
    if peers in ("leads", "level", "lags"):
        peers += ": {complaint_share:.0%} complain, peers {peer_complaint_share:.0%}".format(
            **aspect
        )
    return [
        aspect["aspect"],
        f"{aspect['mention_count']:5,}",
        number(aspect["score"], "4.0%"),
        f"last year {aspect['recent_score']:4.0%}" if aspect["recent_opinion_count"] >= 5 else "",
        peers,
        _quoted(aspect["quote"]),
    ]


def _change(change: Facts) -> list[str]:
    story = "{direction}: {stars_before:.2f} to {stars_after:.2f} stars"
    if change["main_aspect"]:
        story += (
            "; complaints of {main_aspect} from {complaint_share_before:.0%}"
            " to {complaint_share_after:.0%} of reviews"
        )
    return [str(change["changed_on"]), story.format_map(change)]


def _peer(peer: Facts) -> list[str]:
    notes = [
        peer["is_own_branch"] and "own branch",
        {"leads": "leads overall", "lags": "lags overall"}.get(peer["standing"]),
        peer["leads_on"] and f"leads on {peer['leads_on']}",
        peer["lags_on"] and f"lags on {peer['lags_on']}",
    ]
    return [
        textwrap.shorten(peer["peer_name"], 36, placeholder="…"),
        number(peer["peer_rating"]),
        "" if peer["distance_km"] is None else f"{peer['distance_km']:,.1f} km",
        "; ".join(filter(None, notes)),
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
