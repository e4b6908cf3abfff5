"""Give columns to fields, by their headers and their values together."""

from collections.abc import Callable

from starhouse.intake import layouts
from starhouse.intake.columns import Column
from starhouse.intake.errors import which_column
from starhouse.intake.layouts import CLEAR, USUAL, Layout
from starhouse.intake.vocabulary import plain

PARENTS_FIELDS = {*layouts.business_fields(), "collected_at"}
# Where nothing tells two columns apart, only these are worth a question.
VITAL_FIELDS = ("name", "date", "stars", "text")
# The scores, below 1, of columns that have only their header to speak for them.
UNREADABLE = 0.6
EMPTY = 0.5


class Matching:
    """The fields of a table, as far as they have been settled."""

    def __init__(
        self, entity: str, columns: list[Column], layout: Layout, chosen: dict[str, list[str]]
    ) -> None:
        self.entity = entity
        self.columns = columns
        self.rules = layouts.fields(entity)
        self.found: dict[str, list[Column]] = {}
        self.notes: list[str] = []
        self.is_chosen: set[str] = set()
        for key, names in chosen.items():
            if field := layouts.field_called(key, entity):
                self._fix(field, names, is_single=False)
        self.is_chosen = set(self.found)
        for field, alternatives in layout.columns.items():
            if field not in self.found:
                self._fix(field, alternatives.split("|"), is_single=True)

    def _fix(self, field: str, names: list[str], is_single: bool) -> None:
        """Settle a field by name. An empty name means none, if no other is there."""
        named = [column for name in names if (column := self.called(name))]
        if is_single:
            named = sorted(named, key=lambda column: not column.counts)[:1]
        if named or "" in names:
            self.found[field] = named

    def called(self, name: str) -> Column | None:
        exact = (column for column in self.columns if column.name == name)
        alike = (column for column in self.free() if name and plain(column.name) == plain(name))
        return next(exact, None) or next(alike, None)

    def called_only(self, meaning: str) -> Column | None:
        """The first free column with values whose header means that and no more."""
        return next((each for each in self.free() if each.counts and each.says_only(meaning)), None)

    def __getitem__(self, field: str) -> Column | None:
        return next(iter(self.found.get(field, [])), None)

    def free(self) -> list[Column]:
        taken = [column for columns in self.found.values() for column in columns]
        return [column for column in self.columns if column not in taken]

    def take(self, field: str, column: Column | None) -> Column | None:
        if column and field not in self.found:
            self.found[field] = [column]
        return self[field]

    def score(self, field: str, column: Column) -> float:
        if not column.is_parents:
            return self.rules[field].score(column.header)
        if field not in PARENTS_FIELDS:
            return 0
        own = layouts.fields("businesses").get(field, self.rules[field])
        usual = own.score(column.name.partition(".")[2]) - 0.5
        return max(
            usual if usual > USUAL else 0, min(USUAL, self.rules[field].score(column.header))
        )

    def ranked(self, field: str) -> list[tuple[float, Column]]:
        """The columns whose headers point to a field and whose values allow it, best first."""
        scores = ((self._weighed(field, column), column) for column in self.free())
        return sorted((pair for pair in scores if pair[0]), key=lambda pair: -pair[0])

    def _weighed(self, field: str, column: Column) -> float:
        if not (score := self.score(field, column)):
            return 0
        if not column.counts:  # the first value may lie past the sample
            return EMPTY if score > USUAL and not column.is_whole else 0
        if column.examples and not column.holds(self.rules[field].values):
            # Its rows are then rejected, and show what is wrong. Leaving it unread would not.
            is_few = (
                field == "stars"
                and score >= CLEAR
                and len(column.counts) * 2 < min(24, column.counts.total())
            )
            return (
                UNREADABLE
                if is_few or (score > USUAL and field in (*VITAL_FIELDS, "user_id"))
                else 0
            )
        if field in VITAL_FIELDS and column.filled_share < 0.5:
            is_rare = field != "text" and column.filled_share < 0.1
            return max(1, score - (USUAL if is_rare else 0.5))
        return score

    def pick(
        self, field: str, fits: Callable[[Column], bool] = lambda _: True, least: float = 0
    ) -> Column | None:
        """Settle a field on its best column, if one has at least that score for its header."""
        if field in self.found or field not in self.rules:
            return self[field]
        ranked = [pair for pair in self.ranked(field) if self.score(field, pair[1]) >= least]
        return self.take(field, best(field, [pair for pair in ranked if fits(pair[1])]))


def best(field: str, ranked: list[tuple[float, Column]]) -> Column | None:
    """The first column, unless another is as likely and says something else."""
    if not ranked:
        return None
    top, first = ranked[0]
    rivals = [column for score, column in ranked[1:] if score == top and not _agree(first, column)]
    if rivals and field in VITAL_FIELDS:
        raise which_column(field, [column for _, column in ranked])
    return first


def _agree(one: Column, other: Column) -> bool:
    same = sum(a == b for a, b in zip(one.values, other.values, strict=True))
    is_same_label = (
        one.holds_label
        and not one.holds_prose
        and one.keeps_to(other.values)
        and other.keeps_to(one.values)
    )
    return same >= 0.95 * len(one.values) or is_same_label
