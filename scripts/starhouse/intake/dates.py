"""Rewrite the days that staging does not read by itself, once for each distinct value."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import cache
from typing import Any

from starhouse.intake.vocabulary import languages

# Patterns that Python and DuckDB both read. Staging reads a STANDARD value as it is. From any
# other, it cuts the CLOCK, whose groups are the time, am or pm, and the offset's three parts.
ISO = r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-][\d:]+)?)?"
NUMBER = r"\d+(?:[.,]\d+)?(?:[Ee]\+?\d+)?"
STANDARD = f"{ISO}|{NUMBER}"
CLOCK = (
    "(?i)t?(\\d\\d?:\\d\\d(?::\\d\\d)?)(?:[.,]\\d+)?[\\s\u00a0\u202f]*([ap]\\.? ?m\\b\\.?)?"
    r"\s*(?:z\b|utc|gmt|[a-z]{1,2}[sd]t\b|cet\b)?\s*(?:([+-])(\d\d):?(\d\d))?(?: \([a-z ]+\))?"
)
NUMERIC = re.compile(r"\D*?(\d+)[-/. ,]+(\d+)(?:[-/. ,]+(\d+))?\D*")
PIECE = re.compile(r"[^\W\d_]+|\d+")
YEAR_SIGN = re.compile("[年년]")
MOST_CHARACTERS = 80
# "March 5" and "2 days ago" are counted from this moment, which no real date is near.
FAR_FUTURE = datetime(2300, 12, 28, 23)


def orders(text: str) -> set[str] | None:
    """For a day such as 01/02/2024, which of day and month can come first. Else None."""
    parts = _numbers(text)
    if not parts or len(parts) < 3 or len(parts[0]) > 2:
        return None
    return {order for order in ("day", "month") if _numeric_day(parts, order)}


@cache
def read_day(text: str, order: str | None) -> str | None:
    """The day as the input contract has it: 2024-03-05, 2024-03, --03-05 or "2 weeks ago"."""
    if len(text) > MOST_CHARACTERS:
        return None
    if parts := _numbers(text):
        return _numeric_day(parts, order)
    text = re.sub(r"^([^\W\d_]+\.?)-(\d\d)$", r"\1 20\2", text)  # as Excel shows a month
    return next(filter(None, map(_worded_day, _without_outer_words(text))), None)


def day_of(text: str) -> str | None:
    """The day in a whole value, in either order. A number has none, since it may be anything."""
    if re.fullmatch(STANDARD, text):
        return text[:10] if re.fullmatch(ISO, text) else None
    day = re.sub(CLOCK, " ", text, count=1).strip()
    return read_day(day, "day") or read_day(day, "month")


def is_relative(day: str | None) -> bool:
    """Whether it counts from the day of collection, as a date with no year does too."""
    return day is not None and (day.endswith(" ago") or day.startswith("--"))


def _numbers(text: str) -> list[str] | None:
    """The parts of a date that has no month's name. Words may stand around three numbers."""
    found = NUMERIC.fullmatch(text)
    if not found or (not found[3] and re.search(r"[^\W\d_]", text)):
        return None
    return [part for part in found.groups() if part]


def _numeric_day(parts: list[str], order: str | None) -> str | None:
    if len(parts) == 2:
        year, month = sorted(parts, key=len, reverse=True)
        return f"{year}-{int(month):02}" if len(year) == 4 and 1 <= int(month) <= 12 else None
    if len(parts[0]) == 4:
        year, month, day = parts
    else:
        day, month, year = parts if order != "month" else (parts[1], parts[0], parts[2])
    try:
        full_year = datetime.strptime(year, "%y" if len(year) == 2 else "%Y").year
        return date(full_year, int(month), int(day)).isoformat()
    except (ValueError, OverflowError):
        return None


def _without_outer_words(text: str) -> Iterator[str]:
    """The text, then ever less of it, as in "Edited 2 months ago on Google". Numbers all stay."""
    text = _word_for_one().sub("1", text) if not re.search(r"\d", text) else text
    pieces = list(PIECE.finditer(text))
    numbers = [place for place, piece in enumerate(pieces) if piece[0].isdigit()]
    last = len(pieces) - 1
    starts = range(numbers[0] + 1) if numbers else range(min(2, len(pieces)))
    ends = range(last, numbers[-1] - 1, -1) if numbers else [last]
    spans = sorted(((start, end) for start in starts for end in ends), key=lambda at: at[0] - at[1])
    for start, end in spans:
        if not pieces[start][0].isdigit() or start < end:
            yield text[pieces[start].start() : pieces[end].end()]


def _worded_day(text: str) -> str | None:
    """In the first language that uses every number, since each skips some words as noise."""
    numbers = len(re.findall(r"\d+", text))
    without_year = None
    for language in languages():
        found = _parser("absolute-time", language).get_date_data(text)
        if found.date_obj and found.date_obj.year < FAR_FUTURE.year - 100:
            if found.period == "day":
                return found.date_obj.date().isoformat()
            if found.period == "month" and (numbers == 1 or YEAR_SIGN.search(text)):
                return found.date_obj.strftime("%Y-%m")
        elif found.date_obj and found.period == "day" and numbers == 1:
            without_year = without_year or found.date_obj.strftime("--%m-%d")
    return _time_ago(text) or without_year


def _time_ago(text: str) -> str | None:
    found = _parser("relative-time", *languages()).get_date_data(text)
    if not found.date_obj or (moment := found.date_obj.replace(tzinfo=None)) > FAR_FUTURE:
        return None
    months = (FAR_FUTURE.year - moment.year) * 12 + FAR_FUTURE.month - moment.month
    days = (FAR_FUTURE - moment).days
    count = {"year": months // 12, "month": months, "week": days // 7}.get(found.period, days)
    if found.period == "day" and not days:
        return f"{(FAR_FUTURE - moment).seconds // 60} minutes ago"
    return f"{count} {found.period}s ago"


@cache
def _word_for_one() -> re.Pattern[str]:
    """The words that stand for 1. The "a" of French "il y a" is none."""
    words = "|".join(word for each in languages().values() for word in each.get("one", "").split())
    return re.compile(rf"(?i)(?<!y )\b(?:{words})\b(?= \w)")


@cache
def _parser(kind: str, *codes: str) -> Any:
    """Most files need none, and it is slow to start."""
    from dateparser.date import DateDataParser

    settings = {"PARSERS": [kind], "RELATIVE_BASE": FAR_FUTURE, "PREFER_DAY_OF_MONTH": "current"}
    return DateDataParser(languages=list(codes), use_given_order=True, settings=settings)
