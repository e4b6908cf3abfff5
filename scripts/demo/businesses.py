"""The demo's businesses, and how good each really is."""

import csv
import string
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from demo.writing import kind_of

FIRST_DAY = date(2018, 1, 1)
LAST_DAY = date(2025, 12, 31)
# How far an ordinary review strays from a business's level, before it is rounded to stars.
SPREAD = 1.0


class Town(NamedTuple):
    name: str
    state: str
    postal_code: str
    latitude: float
    longitude: float
    generosity: float


class Change(NamedTuple):
    """A step in a business's level, caused by one aspect, in that share of its visits."""

    on: date
    stars: float
    aspect: str
    share: float = 1.0


TOWNS = {
    town.name: town
    for town in [
        Town("Larkspur Falls", "PA", "16999", 40.9, -77.6, -0.05),
        Town("Mesa Dorada", "AZ", "85999", 33.6, -112.9, 0.0),
        Town("Port Pelican", "FL", "34999", 28.2, -82.5, 0.15),
        Town("Willow Junction", "IN", "46999", 40.3, -86.4, 0.05),
        Town("Aspen Crossing", "AB", "T0Z 9Z9", 53.2, -114.2, -0.15),
    ]
}
STREETS = ["Fable", "Riddle", "Daydream", "Figment", "Tall Tale", "Whimsy", "Make-Believe"]
DECLINING = "The Wobbly Meatball"
RECOVERING = "The Sundial at Midnight Hotel"
CHANGES = {
    DECLINING: Change(date(2023, 3, 1), -1.5, "service"),
    RECOVERING: Change(date(2022, 6, 1), 1.6, "cleanliness"),
}
# A young chain. The wait grew at every branch, and later the first branch got dirty too.
CHAIN = "Pancake Periscope"
CHAIN_OPENED_ON = date(2023, 1, 1)
CHAIN_CHANGE = Change(date(2024, 7, 1), -1.8, "wait", share=0.4)
BRANCH_CHANGE = Change(date(2025, 5, 1), -2.0, "cleanliness", share=0.7)
BRANCHES = [
    ("Harbor", "Port Pelican", 190),
    ("Old Mill", "Larkspur Falls", 90),
    ("Station", "Larkspur Falls", 70),
    ("Canyon Road", "Mesa Dorada", 90),
    ("Fairground", "Willow Junction", 60),
]


@dataclass(frozen=True)
class Business:
    business_id: str
    name: str
    town: Town
    trade: str
    address: str
    latitude: float
    longitude: float
    opened_on: date
    closed_on: date | None
    ordinary_reviews: int
    level: float
    yearly_drift: float
    aspect_offsets: dict[str, float]
    changes: tuple[Change, ...]

    @property
    def change(self) -> Change:
        """The latest planted change."""
        return self.changes[-1]

    def step_on(self, day: date) -> float:
        return sum(change.stars * change.share for change in self.changes if day >= change.on)

    def level_on(self, day: date) -> float:
        """The centre of its visits on an open scale of stars, leaving out a planted change."""
        years_from_middle = (day - FIRST_DAY - (LAST_DAY - FIRST_DAY) / 2).days / 365
        return self.level + self.town.generosity + self.yearly_drift * years_from_middle

    def quality_on(self, day: date) -> float:
        """The truth: the stars to expect that day from a reviewer neither harsh nor generous."""
        visit = NormalDist(self.level_on(day) + self.step_on(day), SPREAD)
        return 5 - sum(visit.cdf(stars + 0.5) for stars in range(1, 5))


def make_id(random: Random) -> str:
    return "".join(random.choices(string.ascii_letters + string.digits + "-_", k=22))


def make_businesses(random: Random) -> list[Business]:
    with Path(__file__).with_name("businesses.csv").open(encoding="utf-8") as file:
        return [_make_business(random, row) for row in csv.DictReader(file)]


def make_chain(random: Random) -> list[Business]:
    branches: list[Business] = []
    for label, town, reviews in BRANCHES:
        row = {"name": f"{CHAIN} - {label}", "town": town, "reviews": str(reviews)}
        branch = _make_business(
            random, row | {"trade": "breakfast", "level": "4.4", "closed_in": ""}
        )
        changes = (CHAIN_CHANGE,) if branches else (CHAIN_CHANGE, BRANCH_CHANGE)
        alike = dict.fromkeys(branch.aspect_offsets, 0.0)
        branches.append(
            replace(
                branch,
                opened_on=CHAIN_OPENED_ON,
                yearly_drift=0.0,
                aspect_offsets=alike,
                changes=changes,
            )
        )
    return branches


def _make_business(random: Random, row: dict[str, str]) -> Business:
    town, reviews, change = TOWNS[row["town"]], int(row["reviews"]), CHANGES.get(row["name"])
    is_new = reviews < 15
    return Business(
        business_id=make_id(random),
        name=row["name"],
        town=town,
        trade=row["trade"],
        address=f"{random.randint(2, 980)} {random.choice(STREETS)} Street",
        latitude=round(town.latitude + random.gauss(0, 0.025), 6),
        longitude=round(town.longitude + random.gauss(0, 0.03), 6),
        opened_on=date(2025, 2, 1) if is_new else FIRST_DAY,
        closed_on=date(int(row["closed_in"]), 10, 31) if row["closed_in"] else None,
        ordinary_reviews=reviews,
        level=float(row["level"]),
        yearly_drift=0.0 if change else random.gauss(0, 0.05),
        aspect_offsets={
            aspect: random.gauss(0, 0.45) for aspect in kind_of(row["trade"])["aspects"]
        },
        changes=(change,) if change else (),
    )
