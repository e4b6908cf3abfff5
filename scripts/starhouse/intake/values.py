"""Settle how each file writes its dates and ratings, from all of its distinct values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from starhouse.intake import dates, tables
from starhouse.intake.describing import InputFile
from starhouse.intake.errors import Unclear
from starhouse.intake.grouping import Group
from starhouse.intake.matching import Matching
from starhouse.warehouse import literal

FIELDS = ("date", "edited_at", "collected_at", "source", "stars")
# A published data set writes its values in one way throughout, so the head of a large one will do.
LARGE_DUMP_BYTES = 50_000_000
DISTINCT_VALUES = """
with given as (
    select
        file_index,
        list_transform(cells, lambda cell: trim(cell, e' \\t\\n\\f\\r' || chr(160))) as cells
    from ({cells})
),

days as (
    select file_index, {days}, {source} as source, {stars} as stars from given
)

select file_index, date, concat(edited_at, collected_at), source, stars, count(*)
from days
group by grouping sets (
    (file_index, date, source, stars), (file_index, edited_at), (file_index, collected_at)
)
"""
# A standard value is marked with a space, and only kept to put the rows in order of time.
DAY = """case
    when regexp_full_match({cell}, {iso}) then ' ' || left({cell}, 10)
    when regexp_full_match({cell}, {number}) then ' ' || left({cell}, 6)
    else trim(regexp_replace({cell}, {clock}, ' '))
end"""


@dataclass
class Values:
    """A file's distinct values, and then how to read them."""

    file: InputFile
    # Rows by their day, source and stars.
    rows: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    other_days: set[str] = field(default_factory=set)
    date_order: str | None = None
    scale: float = 5
    scale_of_source: dict[str, float] = field(default_factory=dict)
    rewritten_ratings: dict[str, str] = field(default_factory=dict)
    highest_rating: float = 0

    @property
    def written_days(self) -> set[str]:
        """Those that staging cannot read by itself."""
        days = {day for day, _, _ in self.rows} | self.other_days
        return {day for day in days if day and not day.startswith(" ")}

    def rewritten_days(self) -> dict[str, str]:
        days = {day: dates.read_day(day, self.date_order) for day in sorted(self.written_days)}
        return {written: day for written, day in days.items() if day}


def gather(group: Group, match: Matching) -> list[Values]:
    found = [Values(file) for file in group.files]
    fields = [name for name in FIELDS if match[name]]
    columns = [column for name in fields for column in match.found[name]]
    cell = {
        name: _joined(f"cells[{columns.index(each) + 1}]" for each in match.found[name])
        for name in fields
    }
    patterns = {"iso": dates.ISO, "number": dates.NUMBER, "clock": dates.CLOCK}
    patterns = {name: literal(pattern) for name, pattern in patterns.items()}
    days = (
        DAY.format(cell=cell.get(name, "null::string"), **patterns) + f" as {name}"
        for name in FIELDS[:3]
    )
    parts = {name: cell.get(name, "null::string") for name in FIELDS[3:]} | {
        "days": ", ".join(days)
    }
    by_form = defaultdict(list)
    for values, table in zip(found, group.tables, strict=True):
        is_spread = bool(table.head_of) and not group.files[0].layout.is_dump
        by_form[table.form, is_spread].append((values, table))
    for (form, is_spread), members in by_form.items() if fields else ():
        alike = [table for _, table in members]
        paths = tables.PIECE_PATH if is_spread else tables.paths_sql(alike)
        scan = tables.scan_sql(form, paths, max(each.longest_line for each in alike))
        query = tables.cells_sql(form, scan, [group.paths[column.name] for column in columns])
        is_large = len(alike) == 1 and Path(alike[0].path).stat().st_size > LARGE_DUMP_BYTES
        if is_large and group.files[0].layout.is_dump:
            query += f" limit {tables.SAMPLE_ROWS}"
        query = DISTINCT_VALUES.format(cells=query, **parts)
        if is_spread:
            from starhouse.spark_intake import remote

            rows = [(index, *row[1:]) for index, row in remote.tally(alike, query)]
        else:
            with tables.connect(group.title) as connection:
                rows = connection.sql(query).fetchall()
        for index, day, other_day, source, stars, count in rows:
            values = members[index][0]
            values.other_days.add(other_day or "")
            if day or stars:
                values.rows[day or "", source or "", stars or ""] += count
    return found


def _joined(cells: Iterable[str]) -> str:
    """As staging joins a year, a month and a day."""
    return f"concat_ws(' ', {', '.join(cells)})"


def settle_dates(values: Values, alike: list[Values], match: Matching) -> None:
    """For 01/02/2024 the file's own dates decide, else an option, its source, or files like it."""
    file, column = values.file, match["date"]
    own, example = _orders(values)
    order = own[0] if len(own) == 1 else file.options.date_order or file.layout.date_order
    if not order and example:
        theirs = {order for other in alike for order in _orders(other)[0]}
        if len(theirs) != 1:
            raise Unclear(
                f'the column "{column and column.name}" has '
                + (
                    "some dates with the day first and some with the month first"
                    if own
                    else f"dates such as {example}, and none that tells day from month"
                ),
                ["--date-order", "day"],
                ["--date-order", "month"],
            )
        order = theirs.pop()
    values.date_order = order
    if not (file.options.collected or match["collected_at"]):
        _check_none_is_relative(values)


def _orders(values: Values) -> tuple[list[str], str | None]:
    """The orders that some date demands, and a date that they could change."""
    possible = {day: found for day in values.written_days if (found := dates.orders(day))}
    demanded = sorted({min(found) for found in possible.values() if len(found) == 1})
    differing = (
        day for day in possible if dates.read_day(day, "day") != dates.read_day(day, "month")
    )
    return demanded, min(differing, default=None)


def _check_none_is_relative(values: Values) -> None:
    """A stray "yesterday" is only rejected."""
    days = {day for day in values.written_days if not re.search(r"\d{4}", day)}
    relative = {day for day in days if dates.is_relative(dates.read_day(day, values.date_order))}
    count = sum(count for (day, _, _), count in values.rows.items() if day in relative)
    if count > 0.01 * values.rows.total():
        origin = values.file.origin
        is_local = isinstance(origin, Path)
        saved = date.fromtimestamp(Path(origin).stat().st_mtime) if is_local else date.today()
        raise Unclear(
            f'dates such as "{min(relative)}" count from the day on which they were collected, '
            "and no column has that" + f". The file was saved on {saved}" * is_local,
            ["--collected", saved.isoformat()],
        )
