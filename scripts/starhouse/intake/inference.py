"""Tell what a table holds, and which column is which."""

from starhouse.intake import business_columns as businesses
from starhouse.intake.columns import Column, Key
from starhouse.intake.entities import as_businesses, as_users, may_be_reviews
from starhouse.intake.errors import Unclear, column_fix, which_column
from starhouse.intake.layouts import CLEAR, LIKELY, USUAL, Layout
from starhouse.intake.matching import Matching, best
from starhouse.intake.vocabulary import plain, senses

OTHER_TIMES = ("reply", "collected", "other_time", "business")
PLAIN_FIELDS = ("edited_at", "collected_at", "source", "useful", "funny", "cool")


def infer(
    columns: list[Column],
    layout: Layout,
    chosen: dict[str, list[str]],
    is_named: bool,
    has_header: bool,
) -> Matching | None:
    """None for a table of something else. `is_named` if its business is known without a column."""

    def start(entity: str) -> Matching:
        return Matching(entity, columns, layout if layout.entity == entity else Layout(), chosen)

    if layout.entity == "businesses":
        return as_businesses(start("businesses"))
    if layout.entity == "users":
        return as_users(start("users"))
    reviews = start("reviews")
    is_dated_data = not has_header and any(column.holds_written_dates for column in columns)
    if not (layout.name or is_dated_data or may_be_reviews(reviews)):
        return as_users(start("users")) or as_businesses(start("businesses"))
    businesses.find_business(reviews, is_named)
    key = businesses.business_key(reviews)
    _find_date(reviews)
    _find_stars(reviews, key)
    _find_reviewer(reviews)
    _find_text(reviews, key)
    for field in PLAIN_FIELDS:
        reviews.pick(field, least=CLEAR if field == "source" else LIKELY)
    reviews.pick("review_id", lambda column: _tells_reviews_apart(reviews, column))
    _check(reviews)
    return reviews


def business_extras(match: Matching) -> list[Column]:
    """The unread columns of reviews that describe the business, since they keep to it."""
    key = businesses.business_key(match)
    return [
        column
        for column in match.free()
        if column.is_parents
        or (
            column.filled_share > 0.5
            and not column.says("reviewer", "contact", "review", "reply", "date", "address", "city")
            and column.spread(key)[1] == 0
            and column.keeps_to(key, 1 if len(column.counts) > 1 else 3)
            and (len(column.counts) > 1 or column.holds_label)
        )
    ]


def _find_date(match: Matching) -> None:
    if "date" in match.found:
        return
    named = match.ranked("date")
    year, month, day = (match.called_only(unit) for unit in ("year", "month", "day"))
    is_whole = any(each.holds_written_dates and score >= LIKELY for score, each in named)
    if year and month and not is_whole:
        match.found["date"] = [part for part in (year, month, day) if part]
        return
    ranked = [(_date_score(score, column), column) for score, column in named]
    if not any(score >= 1 for score, _ in ranked):
        free = [each for each in match.free() if not each.says(*OTHER_TIMES)]
        unnamed = [each for each in free if each.holds_written_dates]
        ranked += [(1, each) for each in unnamed or filter(_says_ago, free)]
    match.take("date", best("date", _without_twins(sorted(ranked, key=lambda pair: -pair[0]))))


def _date_score(score: float, column: Column) -> float:
    """The day of writing is better than that of an edit or a visit, or than "a year ago"."""
    if score < 1:
        return score
    is_year = column.share(lambda value: len(value.removesuffix(".0")) == len("2024")) > 0.5
    if is_year or column.holds_relative_dates:
        return 1 + score / 100
    return max(
        2, score - 3 * column.says("edited", "visit") - 4 * column.says("business", "reviewer")
    )


def _says_ago(column: Column) -> bool:
    has_units = column.share(lambda value: len(value) < 30 and len(value.split()) > 2) > 0.5
    return has_units and not column.holds_prose and column.holds_relative_dates


def _without_twins(ranked: list[tuple[float, Column]]) -> list[tuple[float, Column]]:
    """Of a time that is given twice, as text and epoch or in two zones, the first will do."""
    if len(ranked) < 2:
        return ranked
    one, other = ranked[0][1], ranked[1][1]
    days = [a[:10] == b[:10] for a, b in zip(one.values, other.values, strict=True) if a and b]
    is_twin = one.holds_written_dates != other.holds_written_dates or sum(days) > 0.7 * len(days)
    return ranked[:1] + ranked[2:] if is_twin else ranked


def _find_stars(match: Matching, key: Key) -> None:
    named = [column for _, column in match.ranked("stars")]
    averages = [column for column in named if _is_average(column, named, key)]

    def is_stars(column: Column) -> bool:
        """A header such as "Funny ratings" needs the values on its side."""
        is_likely = min(column.ratings, default=0) >= 1 and max(column.ratings, default=0) >= 4
        if column.says("count"):  # "Number of stars", or of ratings
            is_small = column.says("stars") and is_likely and max(column.ratings) <= 10
            return is_small and not column.keeps_to(key, 3)
        return column not in averages and (is_likely or match.score("stars", column) >= CLEAR)

    def is_listed(column: Column) -> bool:
        is_named = column.is_parents or match.score("listed_stars", column) > USUAL
        return is_named or _is_average(column, named, key)

    match.pick("stars", is_stars)
    match.pick("listed_stars", is_listed)
    if "stars" in match.found:
        return
    unnamed = [each for each in match.free() if each.looks_like_stars and not each.keeps_to(key, 2)]
    if len(unnamed) > 1:
        raise which_column("stars", unnamed)
    if not match.take("stars", next(iter(unnamed), None)) and (listed := match["listed_stars"]):
        match.notes.append(f'the reviews have no stars, as "{listed.name}" is an average')


def _is_average(column: Column, ratings: list[Column], key: Key) -> bool:
    """Stars vary within a business. Its average does not, or only from one export to the next."""
    repeats, strays = column.spread(key)
    if column.holds_averages:
        return (repeats >= 2 and strays < 0.3) or (column.says("average") and strays < 0.5)
    halves = sum(count for rating, count in column.ratings.items() if rating % 1)
    if repeats >= 6 and strays < 0.15 and halves > 0.2 * column.ratings.total():
        return True
    has_rival = any(each.varies_within(key) for each in ratings)
    return repeats >= 2 and not strays and (has_rival or column.says("average", "business"))


def _find_reviewer(match: Matching) -> None:
    def is_person(column: Column) -> bool:
        """Not "Customer segment", which has a few values for all."""
        is_kind = column.counts.total() >= 12 and column.lone_share() < 0.1
        return match.score("user_id", column) >= CLEAR or not is_kind

    if not match.pick("user_id", is_person):
        match.take("user_id", match.called_only("name"))


def _find_text(match: Matching, key: Key) -> None:
    def is_reviewers(column: Column) -> bool:
        """What is the same on each review of a business is about the business."""
        return match.score("text", column) > USUAL or not column.keeps_to(key, least_repeats=3)

    match.pick("owner_reply", least=LIKELY)
    match.pick("title", is_reviewers)
    sides = [column for field in ("pros", "cons") if (column := match.pick(field))]
    if "text" in match.found:
        return
    named = [pair for pair in match.ranked("text") if is_reviewers(pair[1])]
    ranked = [(score, each) for old, each in named if (score := _text_score(old, each))]
    is_found = any(each.holds_prose or (score > USUAL and each.counts) for score, each in ranked)
    if not (sides or is_found):
        ranked += [(USUAL, each) for each in _longest_prose(match, key)]
    match.take("text", best("text", sorted(ranked, key=lambda pair: -pair[0])))


def _longest_prose(match: Matching, key: Key) -> list[Column]:
    """Whatever their headers. Short remarks will do where nothing is longer."""
    remarks = (each for each in match.free() if each.holds_remarks and not any(senses(each.header)))
    prose = [each for each in unread_prose(match) or remarks if not each.keeps_to(key, 3)]
    prose.sort(key=_length, reverse=True)
    return [each for each in prose if _length(each) * 3 > _length(prose[0])]


def _text_score(score: float, column: Column) -> float:
    """Sentences beat a few words, and the original beats what was made of it."""
    if score < 1:
        return score
    if not column.holds_prose and score < CLEAR:
        return 0
    return max(1, score + USUAL * column.holds_prose - 4 * column.says("derived"))


def _length(column: Column) -> int:
    return sum(len(value) * count for value, count in column.counts.items())


def unread_prose(match: Matching) -> list[Column]:
    others = ("address", "category", "id")
    return [
        each
        for each in match.free()
        if each.holds_prose and not each.is_parents and not each.says(*others)
    ]


def _tells_reviews_apart(match: Matching, column: Column) -> bool:
    """A review that is listed again has the same date or text."""
    if plain(column.name) == "reviewid":
        return True
    spreads = [part.spread(column.in_files) for part in (match["date"], match["text"]) if part]
    is_shared = all(repeats > 3 and strays > 0.3 for repeats, strays in spreads)
    return match.score("review_id", column) >= CLEAR and not is_shared


def _check(match: Matching) -> None:
    free = [column for column in match.columns if column.counts and not column.holds_prose]
    if not match["date"]:
        likely = sorted(free, key=lambda each: (not each.holds_date, not each.holds_years))
        fixes = [column_fix("date", each) for each in likely[:1] if each.holds_date]
        raise Unclear(
            "no column is known to have the date of each review", *fixes, candidates=likely
        )
    if not any(match[field] for field in ("stars", "text", "title", "pros", "cons")):
        likely = sorted(free, key=lambda each: not each.holds_rating)
        fixes = [column_fix("stars", each) for each in likely[:1] if each.holds_rating]
        raise Unclear("no column is known to have stars or text", *fixes, candidates=likely)
