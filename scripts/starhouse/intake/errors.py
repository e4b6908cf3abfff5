"""A question that the files do not answer."""

from collections.abc import Sequence

from starhouse.errors import StarhouseError
from starhouse.intake.columns import Column

MOST_CANDIDATES = 6


class Unclear(StarhouseError):
    """What is unclear, the columns that could be meant, and the options that would settle it.

    The survey adds the file's name, and makes a command of each fix.
    """

    def __init__(
        self, problem: str, *fixes: Sequence[str], candidates: Sequence[Column] = ()
    ) -> None:
        super().__init__(problem)
        self.fixes = fixes
        self.candidates = candidates[:MOST_CANDIDATES]


def column_fix(field: str, *columns: Column | None) -> list[str]:
    field = {"name": "business", "user_id": "reviewer", "store_code": "branch"}.get(field, field)
    return [
        part for each in columns for part in ("--column", f"{field}={each.name if each else ''}")
    ]


def which_column(field: str, candidates: Sequence[Column]) -> Unclear:
    what = {"name": "business"}.get(field, field)
    fixes = [column_fix(field, candidates[0])]
    if field == "text":
        fixes.append(column_fix(field, *candidates))
    return Unclear(f"several columns could be the {what}", *fixes, candidates=candidates)
