"""Find the columns that say which business a review is of. A business repeats, and a reviewer
mostly does not."""

from starhouse.intake.columns import Column, Key
from starhouse.intake.errors import Unclear, column_fix
from starhouse.intake.layouts import CLEAR
from starhouse.intake.matching import Matching, best
from starhouse.intake.vocabulary import plain, senses

IDENTITY = ("business_id", "name", "store_code", "resource_name", "maps_url")
PLACE = ("address", "full_address", "city", "state", "postal_code")
DESCRIPTION = (
    "latitude",
    "longitude",
    "categories",
    "is_open",
    "is_closed",
    "brand",
    "listed_review_count",
)
ENOUGH_ROWS = 6


def find_business(match: Matching, is_named: bool) -> None:
    """`is_named` if an option or a folder names the business of rows that do not."""
    match.pick("business_id")
    match.pick("name", lambda column: _may_name_a_business(match, column))
    match.pick("store_code")
    if "name" not in match.found:
        match.take("name", _name_by_values(match, is_named))
    _find_location(match, is_named)
    branch = None if "store_code" in match.is_chosen else match["store_code"]
    is_name = branch and branch.holds_label and not branch.says("id", "code")
    if is_name and not (is_named or match["name"]):
        match.found["name"] = match.found.pop("store_code")
    _check_id(match)
    if not is_named and not has_business(match):
        _find_unnamed(match)
    _find_place(match)
    _check_branch(match)
    key = business_key(match)
    for field in DESCRIPTION:
        match.pick(field, lambda column: not column.varies_within(key))


def has_business(match: Matching) -> bool:
    return any(match[field] for field in IDENTITY)


def business_key(match: Matching, with_place: bool = True) -> Key:
    """For each row of the sample, what tells its business from others."""
    if resource := match["resource_name"]:
        return [str(value).partition("/reviews/")[0] for value in resource.values]
    fields = ["business_id"] if match["business_id"] else [*IDENTITY, *(PLACE[:3] * with_place)]
    parts = [column.values for field in fields if (column := match[field])]
    return list(zip(*parts, strict=True)) if parts else [0] * len(match.columns[0].values)


def business_candidates(match: Matching) -> list[Column]:
    """Columns of names, those that repeat first."""
    labels = [each for each in match.free() if each.holds_label and not each.holds_prose]
    labels = [each for each in labels if not _is_something_else(each)]
    return sorted(labels, key=lambda each: (len(each.counts) < 2, each.lone_share()))


def _may_name_a_business(match: Matching, column: Column) -> bool:
    """A header such as "Company size" has the right word, and no more."""
    if match["business_id"] or column.is_parents or match.score("name", column) >= CLEAR:
        return True
    return _has_own_columns(match, column)


def _name_by_values(match: Matching, is_named: bool) -> Column | None:
    """A column called just `name` or `title`, or by a word that is not known."""
    labels = [each for each in match.free() if each.holds_label and not _is_something_else(each)]
    names = [each for each in labels if each.says_only("name")]
    if identity := match["business_id"]:
        titles = [each for each in labels if plain(each.name) == "title"]
        fitting = [each for each in names if not each.varies_within(identity.values)]
        fitting += [each for each in titles if each.keeps_to(identity.values, least_repeats=3)]
        return next(iter(fitting), None)
    if match["resource_name"]:
        return None
    described = [
        (float(each.says("name", "title")), each)
        for each in (names if match["store_code"] else labels)
        if _has_own_columns(match, each)
    ]
    if described:
        return best("name", sorted(described, key=lambda pair: -pair[0]))
    return names[0] if names and _is_of_the_business(match, names[0], is_named) else None


def _is_of_the_business(match: Matching, column: Column, is_named: bool) -> bool:
    """A column called just `name` is as often the reviewer's."""
    rows, lone = column.counts.total(), column.lone_share()
    if any(not each.says("id") for score, each in match.ranked("user_id") if score >= CLEAR):
        return True
    if rows >= ENOUGH_ROWS and lone < 0.05 and len(column.counts) * 3 <= rows:
        return True
    if is_named or (rows >= ENOUGH_ROWS and lone >= 0.5):
        return False
    raise Unclear(
        f'the column "{column.name}" could name the business or the reviewer',
        column_fix("name", column),
        column_fix("user_id", column),
        candidates=[column],
    )


def _find_unnamed(match: Matching) -> None:
    """With no header to go by: a link to Google Maps, an id that repeats, or names in runs."""
    if match.take("maps_url", next((each for each in match.free() if each.holds_maps_links), None)):
        return
    if (column := match.called("id")) and len(set(column.in_files)) * 3 <= column.counts.total():
        match.take("business_id", column)
        return
    stars = [each for _, each in match.ranked("stars")][:1]
    in_runs = [
        each
        for each in business_candidates(match)
        if each.comes_in_runs and not any(rating.keeps_to(each.values) for rating in stars)
    ]
    in_runs = [each for each in in_runs if each.says("name")] or in_runs
    if len(in_runs) == 1 and match.take("name", in_runs[0]):
        match.notes.append(
            f'"{in_runs[0].name}" is taken for the business, as its rows come in runs'
        )


def _is_something_else(column: Column) -> bool:
    plain_senses = {"name", "title", "filler", "business", "brand"}
    return any(word and not word & plain_senses for word in senses(column.header))


def _has_own_columns(match: Matching, column: Column) -> bool:
    """Whether an address or an average keeps to a column's values, as it does to a business."""
    repeats = max(3, column.counts.total() // 4)
    fields = ("address", "latitude", "city", "listed_review_count")
    others = [each for field in fields for _, each in match.ranked(field)]
    others += [
        each
        for _, each in match.ranked("listed_stars")
        if each.holds_averages or (each.says("average", "overall") and not column.says("title"))
    ]
    return any(
        other is not column and len(other.counts) > 1 and other.keeps_to(column.values, repeats)
        for other in others
    )


def _find_location(match: Matching, is_named: bool) -> None:
    """A column called `location` is a branch if it repeats, and else where the reviewer lives."""
    column = match.called_only("location")
    if not column or not column.holds_label:
        return
    key = business_key(match)
    is_scattered = column.lone_share(key) > 0.25 or _is_long_tailed(column, key)
    if column.counts.total() >= ENOUGH_ROWS and is_scattered:
        return
    if column.varies_within(key) and (match["business_id"] or column.holds_countries):
        return
    if has_business(match) or is_named:
        is_address = column.share(lambda value: "," in value) > 0.5
        match.take("full_address" if is_address else "store_code", column)
    elif len(column.counts) > 1 or plain(column.name) == "location":
        match.take("name", column)


def _is_long_tailed(column: Column, key: Key) -> bool:
    """Many values that occur once, as the towns of many customers do, though a few are common."""
    lone = column.lone_share(key) * column.counts.total()
    return lone >= 10 and lone > 0.4 * len(set(zip(key, column.values, strict=True)))


def _check_id(match: Matching) -> None:
    """A company's id is not that of its branches, and a plain `id` may be the business's."""
    identity, name = match["business_id"], match["name"]
    if identity and "business_id" not in match.is_chosen and plain(identity.name) != "businessid":
        # From one file to the next, a business may be renamed.
        spreads = [each.spread(identity.in_files) for each in (name, match["store_code"]) if each]
        if any(repeats >= 3 and strays > 0.2 for repeats, strays in spreads):
            del match.found["business_id"]
    elif name and not identity and (column := match.called("id")):
        repeats = max(3, column.counts.total() // 2)
        if name.keeps_to(column.values, repeats) and not column.varies_within(name.values):
            match.take("business_id", column)


def _check_branch(match: Matching) -> None:
    """Where branches of one name have several addresses, only the address tells them apart."""
    address = match["address"] or match["full_address"]
    if address and match["name"] and match["store_code"] and "store_code" not in match.is_chosen:
        key = business_key(match, with_place=False)
        if not match["business_id"] and address.varies_within(key):
            del match.found["store_code"]


def _find_place(match: Matching) -> None:
    """An address that differs on every row is the customer's, and so is the rest of the place."""
    key = business_key(match, with_place=False)
    found = {
        field: ranked[0][1]
        for field in PLACE
        if field not in match.found and (ranked := match.ranked(field))
    }
    if found.get("address") is found.get("full_address"):
        found.pop("address", None)
    own = {field: column for field, column in found.items() if column.says("business", "branch")}
    finest = next((found[field] for field in PLACE if field in found), None)
    if finest and finest not in own.values() and _is_customers(match, finest, key):
        match.notes.append(f'"{finest.name}" varies within a business, so it is the customer\'s')
        found = own
        match.found |= {"latitude": [], "longitude": []} | match.found
    for field, column in found.items():
        if column in match.free() and not (match["business_id"] and column.varies_within(key)):
            match.take(field, column)


def _is_customers(match: Matching, column: Column, key: Key) -> bool:
    repeats, lone = column.spread(key)[0], column.lone_share(key)
    if match["business_id"] or match["store_code"]:
        return column.varies_within(key) and (bool(match["business_id"]) or lone > 0.5)
    if repeats < ENOUGH_ROWS - 1 or not (lone > 0.5 or _is_long_tailed(column, key)):
        return False
    reviewers = [each for _, each in match.ranked("user_id")]
    if lone >= 0.9 or any(each.keeps_to(column.values, 2) for each in reviewers):
        return True
    if _has_own_columns(match, column) and not match.score("city", column):
        return False
    field = next(field for field in PLACE if match.score(field, column))
    raise Unclear(
        f'the column "{column.name}" could be where the branch is, or where the customer lives',
        column_fix(field, column),
        column_fix(field, None),
        candidates=[column],
    )
