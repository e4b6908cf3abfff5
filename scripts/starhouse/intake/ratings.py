"""Read ratings as people write them, and tell their scale from their values."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from starhouse.intake.vocabulary import folded, phrases, senses

NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
STAR_SIGNS = re.compile(r"([★⭐*]\ufe0f?\s?)+[☆\s]*")
STATED_SCALE = re.compile(r"(?:\b[01]\s*(?:-|–|to|bis|a|à)\s*|/\s*|out[ _]of[ _])(5|7|10|100)\b")
# Words beside a number that leave it a rating, as in "4 von 5" or "bubble_40".
JOINING_WORDS = {"ui", "di", "sobre", "from", "with", "mit", "bewertet", "note"}
LEAST_SHARE = 0.1


def as_number(text: str) -> float | None:
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def rewrite(values: Iterable[str]) -> dict[str, str]:
    """Each readable rating that is no plain number as "4" or "4/5". No rating becomes ""."""
    written = {value: folded(value).strip(" .!") for value in values if as_number(value) is None}
    labels = {value: _label(text) for value, text in written.items()}
    # "Good" is 3 or 4, depending on what else one could answer.
    ladders = sorted(_ladders(), key=lambda ladder: -len(set(ladder) & set(labels.values())))
    found = {}
    for value, text in written.items():
        step = next((each.index(labels[value]) for each in ladders if labels[value] in each), None)
        if text in phrases("missing") or text == "none":
            found[value] = ""
        elif STAR_SIGNS.fullmatch(value):
            found[value] = str(len(re.findall("[★⭐*]", value)))
        elif rating := _numbered(text, is_labelled=step is not None):
            found[value] = rating
        elif step is not None:
            found[value] = f"{step + 1}/5"
    return found


@cache
def _ladders() -> list[list[str]]:
    return [[folded(str(label)) for label in ladder] for ladder in phrases("ratings")]


def _label(text: str) -> str:
    """The words of "Four stars" or "5 - Very satisfied" that could be a step of a ladder."""
    words = re.findall(r"[^\W\d_]+", re.sub("星$", "", text))
    while (
        len(words) > 1
        and any("stars" in word for word in senses(words[-1]))
        and words[-1] != "satisfied"
    ):
        words.pop()
    return " ".join(words)


def _numbered(text: str, is_labelled: bool) -> str | None:
    numbers = [float(number.replace(",", ".")) for number in NUMBER.findall(text)]
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word not in JOINING_WORDS]
    meanings = [word for each in words for word in senses(each)]
    if text.startswith("-") or "or" in words:
        return None
    is_markup = " " not in text and any("stars" in word for word in meanings)  # such as s-star5
    if not (is_labelled or is_markup or all(word & {"stars", "filler"} for word in meanings)):
        return None
    if len(numbers) == 1:
        return f"{numbers[0]:g}/100" if text.endswith("%") else f"{numbers[0]:g}"
    if len(numbers) == 2 and (words or "/" in text):
        rating, best = sorted(numbers) if not text.isascii() else numbers
        return f"{rating:g}/{best:g}" if best in (5, 10, 100) else None
    return None


def stated_scale(header: str) -> int | None:
    found = STATED_SCALE.search(header.lower())
    return int(found[1]) if found else None


def divisor(counts: Counter[float]) -> int:
    """TripAdvisor writes five stars as 50, and some shops as 100."""
    if len(counts) > 1 and max(counts) > 10:
        for step in (10, 20):
            if all(rating % step == 0 and rating <= 5 * step for rating in counts):
                return step
    return 1


def evident_scale(counts: Counter[float]) -> int | None:
    """5, 10 or 100, or None if the ratings fit none. A stray one settles nothing."""

    def is_usual(lowest: float, highest: float) -> bool:
        between = sum(count for rating, count in counts.items() if lowest < rating <= highest)
        return between == counts.total() or between >= max(2, LEAST_SHARE * counts.total())

    if not counts:
        return 5
    if is_usual(10, 100):
        return 100 if is_usual(20, 100) else None
    if is_usual(5, 10):
        return 10 if any(7 < rating <= 10 for rating in counts) else None
    return 5


def change_of_scale(by_day: dict[str, Counter[float]]) -> tuple[str, str] | None:
    """The first and last day of ratings above 5, if one scale cannot explain the rest."""
    days = sorted(by_day)
    highs = [sum(n for rating, n in by_day[day].items() if 5 < rating <= 10) for day in days]
    if sum(highs) < 3:
        return None
    totals = [by_day[day].total() for day in days]
    first = next(at for at, high in enumerate(highs) if high)
    last = max(at for at, high in enumerate(highs) if high)
    inside = sum(totals[first : last + 1])
    share = sum(highs) / (inside + 2)
    outside = max(sum(totals[:first]), sum(totals[last + 1 :]))
    return (days[first], days[last]) if share > 0.3 and (1 - share) ** outside < 1e-5 else None
