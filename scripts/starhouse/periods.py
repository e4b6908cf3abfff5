"""Years, months and days: those that a user types, and the month to report on."""

import argparse
import calendar
import re
from datetime import date
from typing import NamedTuple

# The query for the first day of the last month that the data covers to its end.
LAST_WHOLE_MONTH = """
    select cast(date_trunc('month', max(as_of) + 1) - interval 1 month as date)
    from fct_business_ratings
"""


class Period(NamedTuple):
    first: date
    last: date


def period(typed: str) -> Period:
    """The days of 2024, 2024-03 or 2024-03-15. For use as an argument's type."""
    if found := re.fullmatch(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?", typed.strip()):
        year, month, day = found.groups()
        try:
            first = date(int(year), int(month or 1), int(day or 1))
        except ValueError as error:
            raise argparse.ArgumentTypeError(f"{typed} is no date: {error}") from error
        last_month = int(month or 12)
        last_day = int(day or calendar.monthrange(first.year, last_month)[1])
        return Period(first, date(first.year, last_month, last_day))
    raise argparse.ArgumentTypeError(f"{typed!r} is not written like 2024, 2024-03 or 2024-03-15")
