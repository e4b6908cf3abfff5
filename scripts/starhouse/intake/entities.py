"""Tell a table of reviews from one of businesses, of users, or of something else."""

from starhouse.intake import layouts
from starhouse.intake.business_columns import IDENTITY, PLACE
from starhouse.intake.columns import Column
from starhouse.intake.layouts import CLEAR, USUAL
from starhouse.intake.matching import UNREADABLE, Matching
from starhouse.intake.vocabulary import plain

USER_PROFILE = ("review_count", "date", "average_stars", "elite", "fans")


def may_be_reviews(match: Matching) -> bool:
    """Whether passing a table over, or taking it for a list of businesses, could lose reviews."""
    dated = _found(match, "date") or [each for each in match.columns if each.holds_written_dates]
    stars = [
        each for each in _found(match, "stars") if not each.says("average") and _is_no_count(each)
    ]
    said = [each for field in ("text", "pros", "cons") for each in _found(match, field)]
    prose = [
        each
        for each in match.columns
        if each.holds_prose and not each.says("address", "category", "business")
    ]
    names = _names(match)

    if any(each.holds_words and _is_called_a_review(match, each) for each in said):
        return bool(dated or stars or names or prose)
    if dated and any(match.score("text", each) > USUAL for each in said):
        return True
    if is_of_users(match.columns) and not stars:
        return False
    if _lists_each_once(match, names) and not match.is_chosen & {"date", "stars", "text"}:
        # A list of businesses may have a rating, a description and the day of opening.
        has_totals = _found(match, "listed_review_count", CLEAR) or any(
            each.holds_averages for each in stars
        )
        has_reviewer = _found(match, "user_id", CLEAR) and not has_totals
        is_plain = not has_totals and not _found(match, "address")
        is_dated = _found(match, "date", USUAL) or (dated and (has_reviewer or is_plain))
        return bool(is_dated and (stars or prose))
    if prose and any(each.holds_years and not each.holds_number for each in match.columns):
        return True
    unnamed = [each for each in match.columns if each.looks_like_stars]
    return bool(
        (dated and (stars or said or prose or (unnamed and names)))
        or (stars and (said or prose or len(match.columns) > 2))
        or (unnamed and prose)
    )


def is_of_users(columns: list[Column]) -> bool:
    rules = layouts.fields("users")
    profile = (rules[field] for field in USER_PROFILE)
    return any(rules["user_id"].score(each.name) for each in columns) and any(
        rule.score(each.name) for rule in profile for each in columns
    )


def as_users(match: Matching) -> Matching | None:
    if not is_of_users(match.columns):
        return None
    for field in match.rules:
        match.pick(field)
    if "compliments" not in match.found:  # staging adds up their kinds
        kinds = [each for each in match.free() if plain(each.name).startswith("compliment")]
        match.found["compliments"] = kinds
    return match if match["user_id"] else None


def as_businesses(match: Matching) -> Matching | None:
    """A list of businesses says more of each than its name and some figures."""
    for field in match.rules:
        match.pick(field, least=CLEAR)
    if not match["name"] and (branch := match["store_code"]) and not branch.says("id", "code"):
        match.found["name"] = match.found.pop("store_code")
    identity = [field for field in IDENTITY if match[field]]
    is_described = any(match[field] for field in (*PLACE, "categories", "brand"))
    has_labels = match["name"] and any(column.holds_label for column in match.free())
    return match if len(identity) > 1 or (identity and (is_described or has_labels)) else None


def _found(match: Matching, field: str, least: float = UNREADABLE) -> list[Column]:
    return match.found.get(field) or [each for score, each in match.ranked(field) if score >= least]


def _is_no_count(column: Column) -> bool:
    return not column.says("count") or (
        column.says("stars") and max(column.ratings, default=0) in (4, 5)
    )


def _is_called_a_review(match: Matching, column: Column) -> bool:
    return match.score("text", column) > USUAL or column.says("review")


def _names(match: Matching) -> list[Column]:
    """The columns that could tell the business."""
    named = [each for field in IDENTITY[:3] for each in _found(match, field)]
    is_placed = any(_found(match, field) for field in ("address", "categories", "city"))
    vague = ("name", "title", "id") if is_placed else ("name",)
    return named or [each for each in match.columns if plain(each.name) in vague]


def _lists_each_once(match: Matching, names: list[Column]) -> bool:
    places = [each for field in ("store_code", "address", "city") for each in _found(match, field)]
    keys = list(zip(*(each.values for each in names[:1] + places), strict=True))
    return bool(names) and len(set(keys)) >= 0.9 * len(keys)
