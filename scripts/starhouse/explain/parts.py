"""What the sections share: laying facts out as plain text."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from starhouse.terminal import printable

Facts = dict[str, Any]


def line(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def clipped(text: str, style: str = "") -> RenderableType:
    """A line that ends in an ellipsis where the terminal does."""
    return Group(Text(printable(text), style, no_wrap=True, overflow="ellipsis"))


def shortened(text: str, width: int) -> str:
    """Text on one line, cut at a word, or anywhere in a script that has no spaces."""
    cut = textwrap.shorten(text, width, placeholder="…")
    return cut if cut != "…" else " ".join(text.split())[: width - 1] + "…"


def block(heading: str, rows: Iterable[Sequence[str]]) -> RenderableType:
    """A heading over aligned rows, of which only the last cell wraps."""
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*map(line, row))
    for column in table.columns[:-1]:
        column.no_wrap = True
    return Group("", line(heading, "bold"), Padding.indent(table, 2))


def number(value: float | None, layout: str = ".2f") -> str:
    return "" if value is None else format(value, layout)
