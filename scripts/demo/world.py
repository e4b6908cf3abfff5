"""Simulate eight years of reviewers and their visits."""

import math
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache
from random import Random

from demo import businesses
from demo.businesses import FIRST_DAY, LAST_DAY, SPREAD, Business, make_id
from demo.writing import compose, remark_on_theme

SEED = 2020
REVIEWERS = 1300
HARSHNESS = 0.9
# The part of SPREAD that the text shows too. The rest is in the stars alone.
VISIT_SPREAD = 0.85
BURST_AT = "Square Wheel Auto"
BURST_FROM = date(2024, 9, 9)
BURST_DAYS = 5
BURST_SIZE = 14
COPIES_AT = "Captain Nobody's Fish House"
COPIES_FROM = date(2025, 4, 2)
COPIED_TEXT = (
    "Hands down the finest seafood dinner anywhere on the coast, served by a crew that treats "
    "every guest like family. From the first bite to the last spoonful of dessert it was pure "
    "magic, and I tell everyone I meet to book a table at sunset {}."
)
THEME, THEME_AT, THEME_FROM = "kiosk", "Burger Zeppelin", date(2022, 9, 1)
COPY_ENDINGS = ["today", "tonight", "soon", "now", "this week", "right away"]


@dataclass(frozen=True)
class Reviewer:
    user_id: str
    joined_on: date
    leniency: float = 0.0
    activity: float = 0.0
    elite_years: tuple[int, ...] = ()
    reviews_elsewhere: int = 0


@dataclass(frozen=True)
class Review:
    review_id: str
    business: Business
    reviewer: Reviewer
    reviewed_at: datetime
    stars: int
    text: str
    useful: int
    funny: int
    cool: int


@dataclass(frozen=True)
class World:
    """Everything in the demo, with what was planted in it."""

    businesses: list[Business]
    reviews: list[Review]
    declining: Business
    recovering: Business
    burst: list[Review]
    copies: list[Review]
    chain: list[Business]
    bad_branch: Business

    @property
    def reviewers(self) -> list[Reviewer]:
        return list(dict.fromkeys(review.reviewer for review in self.reviews))


@cache
def generate() -> World:
    random = Random(SEED)
    places = businesses.make_businesses(random)
    named = {place.name: place for place in places}
    reviewers = [_make_reviewer(random) for _ in range(REVIEWERS)]
    ordinary = [review for place in places for review in _history(random, place, reviewers)]
    burst = [_burst_review(random, named[BURST_AT]) for _ in range(BURST_SIZE)]
    copies = [_copied_review(random, named[COPIES_AT], ending) for ending in COPY_ENDINGS]
    chain = businesses.make_chain(random)
    ordinary += [review for branch in chain for review in _history(random, branch, reviewers)]
    ordinary = [_with_theme(random, review) for review in ordinary]
    return World(
        businesses=places + chain,
        reviews=sorted(ordinary + burst + copies, key=lambda review: review.reviewed_at),
        declining=named[businesses.DECLINING],
        recovering=named[businesses.RECOVERING],
        burst=burst,
        copies=copies,
        chain=chain,
        bad_branch=chain[0],
    )


def _make_reviewer(random: Random) -> Reviewer:
    joined_on = _day_between(random, date(2009, 1, 1), FIRST_DAY)
    activity = random.lognormvariate(0, 1)
    elite_years = range(0)
    if activity > 2 and random.random() < 0.6:
        first = random.randint(joined_on.year + 1, LAST_DAY.year)
        elite_years = range(first, random.randint(first, LAST_DAY.year) + 1)
    return Reviewer(
        user_id=make_id(random),
        joined_on=joined_on,
        leniency=random.choices([-HARSHNESS, 0.0, HARSHNESS], [1, 5, 1])[0],
        activity=activity,
        elite_years=tuple(elite_years),
        reviews_elsewhere=1 + int(activity * random.uniform(2, 30)),
    )


def _history(random: Random, business: Business, reviewers: list[Reviewer]) -> list[Review]:
    """A business's ordinary reviews, each by another reviewer, the active ones more often."""
    by_chance = sorted(reviewers, key=lambda reviewer: random.expovariate(reviewer.activity))
    last_day = business.closed_on or LAST_DAY
    return [
        _visit(random, business, reviewer, _day_between(random, business.opened_on, last_day))
        for reviewer in by_chance[: business.ordinary_reviews]
    ]


def _visit(
    random: Random, business: Business, reviewer: Reviewer, day: date, luck: float = 0.0
) -> Review:
    visit = business.level_on(day) + luck + random.gauss(0, VISIT_SPREAD)
    steps = {
        change.aspect: change.stars
        for change in business.changes
        if day >= change.on and (change.share == 1 or random.random() < change.share)
    }
    overall = visit + sum(steps.values())
    whim = random.gauss(0, math.sqrt(SPREAD**2 - VISIT_SPREAD**2))
    feelings = _feelings(random, business, steps, visit, is_thorough=bool(reviewer.elite_years))
    text = compose(random, business.name, business.trade, feelings, overall + whim / 2)
    attention = len(text) / 200 * (2 if reviewer.elite_years else 1)
    return Review(
        review_id=make_id(random),
        business=business,
        reviewer=reviewer,
        reviewed_at=datetime.combine(day, time(8)) + timedelta(seconds=random.randrange(54_000)),
        stars=min(5, max(1, round(overall + whim + reviewer.leniency))),
        text=text,
        useful=int(random.expovariate(0.6) * attention),
        funny=int(random.expovariate(2.0) * attention),
        cool=int(random.expovariate(1.4) * attention),
    )


def _feelings(
    random: Random, business: Business, steps: dict[str, float], visit: float, is_thorough: bool
) -> dict[str, float]:
    """The aspects that a reviewer brings up, and how each went, in stars."""
    causes = [change.aspect for change in business.changes]
    feelings = {}
    for place, (aspect, offset) in enumerate(business.aspect_offsets.items()):
        chance = 0.85 if aspect in causes else 1 / (1 + 0.5 * place) + 0.15 * is_thorough
        if random.random() < chance:
            step = 0.1 * sum(steps.values()) + 1.5 * steps.get(aspect, 0)
            feelings[aspect] = visit + offset + step + random.gauss(0, 0.55)
    return dict(random.sample(list(feelings.items()), len(feelings)))


def _with_theme(random: Random, review: Review) -> Review:
    """One chain has put in ordering kiosks, which most of its unhappy guests then bring up."""
    if review.business.name != THEME_AT or review.reviewed_at.date() < THEME_FROM:
        return review
    tone, chance = ("bad", 0.8) if review.stars <= 3 else ("good", 0.15)
    if random.random() >= chance:
        return review
    return replace(review, text=f"{review.text} {remark_on_theme(random, tone)}")


def _burst_review(random: Random, business: Business) -> Review:
    """Five stars from an account made that day and never used again."""
    day = BURST_FROM + timedelta(random.randrange(BURST_DAYS))
    return replace(_visit(random, business, Reviewer(make_id(random), day), day, luck=4), stars=5)


def _copied_review(random: Random, business: Business, ending: str) -> Review:
    day = COPIES_FROM + timedelta(random.randrange(90))
    reviewer = Reviewer(make_id(random), FIRST_DAY, reviews_elsewhere=random.randint(2, 9))
    review = _visit(random, business, reviewer, day)
    return replace(review, stars=5, text=COPIED_TEXT.format(ending))


def _day_between(random: Random, first: date, last: date) -> date:
    return first + timedelta(random.randint(0, (last - first).days))
