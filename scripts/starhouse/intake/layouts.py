"""The fields of the input contract, from fields.yml, and the known sources, from sources/."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from starhouse.intake.vocabulary import HERE, plain, read_yaml, senses

ENTITIES = ("reviews", "businesses", "users")
# A header's score is over USUAL if it is one of a field's usual names. Otherwise each word that
# the field does not explain costs it ODD_WORD, so it is CLEAR with one or none.
USUAL = 10.0
CLEAR = 7.0
LIKELY = 5.0
ODD_WORD = 2.0


@dataclass(frozen=True)
class Field:
    name: str
    ranks: dict[str, int]
    says: list[set[str]]
    unless: set[str]
    values: str | None

    def score(self, header: str) -> float:
        """How strongly a header points to this field. 0 is not at all."""
        if plain(header) in self.ranks:
            return 2 * USUAL - self.ranks[plain(header)]
        words = senses(header)
        scores = [0.0]
        for rank, needed in enumerate(self.says):
            if all(any(sense in word for word in words) for sense in needed):
                rest = [word for word in words if not word & needed]
                if not any(word & self.unless and "filler" not in word for word in rest):
                    odd = sum(not word & {"review", "filler", "business"} for word in rest)
                    of_review = any("review" in word for word in rest)
                    scores.append(max(1.0, USUAL - 1 - rank - ODD_WORD * odd + of_review))
        return max(scores)


@dataclass(frozen=True)
class Layout:
    """A known source. docs/adding-sources.md explains each key."""

    name: str | None = None
    entity: str | None = "reviews"
    site: str | None = None
    has: str = ""
    lacks: str = ""
    only: str | None = None
    is_dump: bool = False
    scale: int | None = None
    date_order: str | None = None
    file_name: str | None = None
    names_its_folder: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    example: dict[str, Any] = field(default_factory=dict)

    def fits(self, header: Collection[str]) -> bool:
        """Whether a header of plain names is this source's."""
        needed = [set(map(plain, names.split("|"))) for names in self.has.split()]
        allowed = set(map(plain, (self.only or "").split())).union(*needed)
        return (
            all(not names.isdisjoint(header) for names in needed)
            and not any(plain(name) in header for name in self.lacks.split())
            and (self.only is None or all(name.startswith(tuple(allowed)) for name in header))
        )


@cache
def layouts() -> dict[str, Layout]:
    paths = sorted((HERE / "sources").glob("*.yml"))
    return {path.stem: Layout(**read_yaml(path)) for path in paths}


def fitting_layout(header: Collection[str]) -> Layout | None:
    """Of the sources that fit, the one that asks for most."""
    fitting = [layout for layout in layouts().values() if layout.has and layout.fits(header)]
    return max(fitting, key=lambda layout: len(layout.has.split()), default=None)


@cache
def _rules() -> dict[str, dict[str, dict[str, Any]]]:
    return read_yaml(HERE / "fields.yml")


def business_fields() -> list[str]:
    """The fields that describe a business, whether in its own file or beside each review."""
    return list(_rules()["business"])


@cache
def fields(entity: str) -> dict[str, Field]:
    shared = {} if entity == "users" else _rules()["business"]
    found = {}
    for name in shared | _rules()[entity]:
        general, own = shared.get(name, {}), _rules()[entity].get(name, {})
        ranks, rule = general.get("names", []) + own.get("names", []), general | own
        found[name] = Field(
            name,
            {plain(usual): rank for rank, names in enumerate(ranks) for usual in names.split()},
            [set(needed.split()) for needed in rule.get("says", [])],
            set(rule.get("unless", "").split()),
            rule.get("values"),
        )
    return found


def field_called(key: str, entity: str) -> str | None:
    """The field that `--column KEY=` means. It may go by a usual name, as `rating` for stars."""
    known = fields(entity).values()
    named = (each.name for each in known if plain(key) == plain(each.name))
    usual = (each.name for each in known if plain(key) in each.ranks)
    return next(named, None) or next(usual, None)
