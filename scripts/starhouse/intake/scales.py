"""Settle the scale of each file's ratings."""

from collections import Counter, defaultdict

from starhouse.intake import ratings
from starhouse.intake.columns import Column
from starhouse.intake.errors import Unclear
from starhouse.intake.values import Values

# So many ratings, none above 5, are hardly out of 10.
TELLING_COUNT = 5
Counts = Counter[float]


def read_ratings(group: list[Values], column: Column) -> None:
    written = {stars for values in group for _, _, stars in values.rows if stars}
    rewritten = ratings.rewrite(written)
    for values in group:
        values.rewritten_ratings = dict(rewritten)
        counts = _counts(values)
        step = 1 if values.file.options.scale else ratings.divisor(counts)
        zeros = sum(n for (_, _, stars), n in values.rows.items() if ratings.as_number(stars) == 0)
        # So many rows would stop the build as off the scale. Exports write 0 for no rating.
        has_zeros = zeros > max(10, 0.01 * values.rows.total())
        starts_at_zero = "nps" in column.name.lower() or "0-10" in column.name.replace(" ", "")
        for stars in written:
            number = ratings.as_number(rewritten.get(stars, stars))
            if number == 0 and (has_zeros or starts_at_zero):
                values.rewritten_ratings[stars] = "1" if starts_at_zero else ""
            elif number and step > 1:
                values.rewritten_ratings[stars] = f"{number / step:g}"
        if has_zeros and not starts_at_zero:
            values.file.notes.append(f"{zeros:,} ratings of 0 are read as no rating")
        values.highest_rating = max(_counts(values), default=0)


def settle_scale(
    values: Values, group: list[Values], everyone: list[Values], column: Column
) -> None:
    file, counts = values.file, _counts(values)
    is_low = counts.total() >= TELLING_COUNT and values.highest_rating <= 5
    scale, given_by = file.options.scale, file.options.given_by.get("scale")
    if scale and scale > 5 and is_low and given_by in ("header", "all"):
        if given_by == "header" or any(other.highest_rating > 5 for other in group):
            raise _which_scale(
                f'no rating in "{column.name}" is above 5, '
                f"though those of files like it run to {scale:g}",
                scale,
                5,
            )
        if any(other.highest_rating > 5 for other in everyone):  # the option was meant for those
            scale = file.options.scale = None
    scale = scale or file.layout.scale or ratings.stated_scale(column.name)
    usual = file.precedent.get("scale") or 0
    if not scale and counts.total() < TELLING_COUNT and values.highest_rating <= min(5, usual):
        scale = usual
    if not scale and counts.total() < TELLING_COUNT:
        scale = (
            ratings.evident_scale(sum(map(_counts, group), counts)) if len(group) < 100 else None
        )
        scale = scale if values.highest_rating <= 5 else None
    values.scale = scale or _evident_scale(values, column)
    if values.scale != 5:
        file.notes.append(f"ratings are out of {values.scale:g}")
    for source, best in values.scale_of_source.items():
        file.notes.append(f"ratings from {source} are out of {best:g}")


def _evident_scale(values: Values, column: Column) -> float:
    """One file may hold several sites' reviews, each on its own scale."""
    by_source: dict[str, Counts] = defaultdict(Counter)
    by_day: dict[str, Counts] = defaultdict(Counter)
    for (_, source, _), rating, count in _rated(values):
        by_source[source][rating] += count
    whole = ratings.evident_scale(_counts(values))
    scales = {
        source: ratings.evident_scale(counts)
        if max(counts) > 5 or counts.total() >= TELLING_COUNT
        else whole
        for source, counts in by_source.items()
    }
    if None in scales.values():
        highest = values.highest_rating
        raise _which_scale(
            f'the ratings in "{column.name}" run to {highest:g}, which fits no usual scale',
            highest,
            10,
        )
    if len(set(scales.values())) > 1:
        values.scale_of_source = {
            source: best
            for source, best in scales.items()
            if source and best and best != scales.get("", 5)
        }
        return scales.get("") or 5
    if values.highest_rating > 5 and whole != 100:
        days = values.rewritten_days()
        for (day, _, _), rating, count in _rated(values):
            by_day[days.get(day, day.strip())][rating] += count
        if span := ratings.change_of_scale(
            {day: each for day, each in by_day.items() if day and " " not in day}
        ):
            raise Unclear(
                f'the scale of "{column.name}" seems to change: ratings above 5 occur only from '
                f"{span[0]} to {span[1]}. Each file has its own scale, so save those rows as a "
                "file of their own. If all are out of 10 after all, say so",
                ["--scale", "10"],
            )
    return next(iter(scales.values()), None) or 5


def _rated(values: Values) -> list[tuple[tuple[str, str, str], float, int]]:
    """The rows whose rating is a number that does not state its own scale."""
    numbers = (
        (row, ratings.as_number(values.rewritten_ratings.get(row[2], row[2])), count)
        for row, count in values.rows.items()
    )
    return [(row, number, count) for row, number, count in numbers if number]


def _counts(values: Values) -> Counts:
    counts: Counts = Counter()
    for _, rating, count in _rated(values):
        counts[rating] += count
    return counts


def _which_scale(problem: str, *scales: float) -> Unclear:
    return Unclear(problem, *(["--scale", f"{scale:.0f}"] for scale in scales))
