"""Print a search's counts by business, and a snippet of each of the newest matches."""

from collections.abc import Iterator
from typing import Any

import regex
from duckdb import DuckDBPyConnection
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from starhouse.explain.parts import block, line
from starhouse.matching import text_patterns
from starhouse.reviews.search import Search
from starhouse.terminal import printable

BUSINESSES_LISTED = 10
SNIPPET_LENGTH = 240
LEAD_IN = 70

Span = tuple[int, int]


def print_matches(connection: DuckDBPyConnection, search: Search, limit: int) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    counts = search.counts(connection).fetchall()
    found = sum(match_count for _, match_count, _ in counts)
    searched = sum(review_count for _, _, review_count in counts)
    whose = f" of {search.subject.name}" if search.subject else ""
    console.print(line(f"{found:,} of {searched:,} reviews{whose} match", "bold"))
    if not found:
        return
    if len(counts) > 1:
        console.print(block("By business", _count_rows([row for row in counts if row[1]])))
    newest = search.reviews(connection, limit)
    patterns = [regex.compile(pattern) for pattern in text_patterns(search.words)]
    for row in newest.fetchall():
        console.print(*_review(dict(zip(newest.columns, row, strict=True)), patterns))
    if found > limit:
        console.print(f"\n{found - limit:,} more: raise --limit, or add --format csv for all.")


def _count_rows(counts: list[tuple[str, int, int]]) -> Iterator[list[str]]:
    width = len(f"{counts[0][1]:,}")
    for name, found, searched in counts[:BUSINESSES_LISTED]:
        yield [f"{found:{width},} of {searched:,}", f"{found / searched:4.0%}", name]
    if rest := counts[BUSINESSES_LISTED:]:
        yield [f"{sum(row[1] for row in rest):{width},}", "", f"at {len(rest):,} more"]


def _review(review: dict[str, Any], patterns: list[regex.Pattern[str]]) -> list[RenderableType]:
    about = [
        f"{review['reviewed_at']:%Y-%m-%d}",
        "no stars" if review["stars"] is None else f"{review['stars']:.2g} ★",
        review["business"],
        review["theme"] and f"{review['theme']}: {review['tone']}",
        review["owner_reply"] and "answered",
    ]
    text, quote = (" ".join(printable(review[part] or "").split()) for part in ("text", "quote"))
    spans = [found.span(1) for word in patterns for found in word.finditer(text, overlapped=True)]
    if quote and quote in text:
        spans.insert(0, (text.index(quote), text.index(quote) + len(quote)))
    shown = snippet(text, spans) if text else Text("(no text)", "dim")
    heading = Text("\n") + line("  ".join(filter(None, about)), "dim")
    return [heading, Padding(shown, (0, 0, 0, 2), expand=False)]


def snippet(text: str, spans: list[Span]) -> Text:
    """The text around the first span. Spans are [bracketed], so that they show without colour."""
    first, last = spans[0] if spans else (0, 0)
    start = max(0, min(first - LEAD_IN, len(text) - SNIPPET_LENGTH))
    if start:
        start = text.find(" ", start, first) + 1 or start
    end = max(start + SNIPPET_LENGTH, last)
    if end < len(text):
        end = max(last, text.rfind(" ", end - LEAD_IN, end + 1), end - LEAD_IN)
    shown, at = Text("…" if start else ""), start
    for low, high in sorted(spans, key=lambda span: (span[0], -span[1])):
        if at <= low and high <= end:
            shown.append(text[at:low]).append(f"[{text[low:high]}]", "bold yellow")
            at = high
    return shown.append(text[at:end] + ("…" if end < len(text) else ""))
