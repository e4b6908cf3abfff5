"""What the sections share: laying facts out as plain text."""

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
