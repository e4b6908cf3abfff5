"""Find the reviews in nested JSON, and give each the fields of the business that it is in."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from starhouse.intake.vocabulary import senses

PARENT = "parent"  # the key under which a review has the fields of what it was in
ANY_KEY = "*"  # a step into each value of an object, as in {"Elm Cafe": [...], "Oak Cafe": [...]}
ENVELOPES = ("data", "items", "records", "results")
# docs/getting-data-in.md states these limits.
MOST_DEPTH = 12
LONGEST_PARENT_VALUE = 1000
SAMPLE_ITEMS = 200
DAY = re.compile(r"\d{4}-\d\d-\d\d")

Route = tuple[str, ...]


def route_to_rows(records: list[dict[str, Any]]) -> Route:
    """The keys that lead to the objects most like reviews. Empty if the records are the rows."""
    sizes: Counter[Route] = Counter()
    parts: dict[Route, set[str]] = defaultdict(set)
    for route, item in _objects(records, (), is_item=True):
        sizes[route] += 1
        if sizes[route] <= SAMPLE_ITEMS:
            parts[route].update(_parts(item))

    def likeness(route: Route) -> tuple[bool, bool, int, int]:
        """A business may have a date, a rating and a description too, but not a list of reviews."""
        is_named = any(_says(key, "review") for key in route[-2:])
        is_like = len(parts[route]) > 1
        size = sizes[route] if route or sizes[route] == 1 else sizes.total()
        return is_like and is_named, is_like and size > 1, len(parts[route]), size

    best = max(sizes, key=likeness, default=())
    if len(parts[best]) > 1:
        return best
    lists = [(key,) for key in ENVELOPES if sizes[key,]]  # of businesses, perhaps
    return max(lists, key=sizes.__getitem__, default=()) if len(records) == 1 else ()


def rows(value: Any, route: Route, parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The objects at the end of a route."""
    if isinstance(value, list):
        for item in value:
            yield from rows(item, route, parent)
    elif isinstance(value, dict) and not route:
        yield value | {PARENT: parent} if parent else value
    elif isinstance(value, dict) and route[0] == ANY_KEY:
        for key, inner in value.items():
            is_row = isinstance(inner, dict) and len(route) == 1
            yield from rows(inner, route[1:], parent if is_row else parent | {"name": key})
    elif isinstance(value, dict):
        yield from rows(value.get(route[0]), route[1:], parent | _inherited(value, route[0]))


def _inherited(value: dict[str, Any], list_key: str) -> dict[str, Any]:
    own = {
        key: inner
        for key, inner in value.items()
        if key != list_key and len(str(inner)) <= LONGEST_PARENT_VALUE
    }
    if any(_says(key, "name", "title", "business", "branch", "address") for key in own):
        return own
    # The envelope of an API's answer says nothing of a business.
    return {key: inner for key, inner in own.items() if _says(key, "collected")}


def _objects(value: Any, route: Route, is_item: bool) -> Iterator[tuple[Route, dict[str, Any]]]:
    """Some of the objects that are listed anywhere in a value."""
    if isinstance(value, list):
        for item in value[:SAMPLE_ITEMS]:
            yield from _objects(item, route, is_item=True)
    elif isinstance(value, dict) and len(route) <= MOST_DEPTH:
        if is_item:
            yield route, value
        is_map = _is_map(value)
        for key, inner in itertools.islice(value.items(), SAMPLE_ITEMS):
            if isinstance(inner, (dict, list)):
                yield from _objects(inner, (*route, ANY_KEY if is_map else key), is_item=is_map)


def _parts(item: dict[str, Any], depth: int = 3) -> Iterator[str]:
    """Which of a date, stars and text an object has, outside its lists, by key or by value."""
    for key, value in item.items():
        if isinstance(value, dict) and depth and not _is_map(item):
            yield from _parts(value, depth - 1)
        if isinstance(value, list):
            continue
        text = value if isinstance(value, str) else ""
        if _says(key, "date") or DAY.match(text):
            yield "date"
        elif _says(key, "stars"):
            yield "stars"
        elif (text and _says(key, "text", "review")) or text.count(" ") > 6:
            yield "text"


def _is_map(value: dict[str, Any]) -> bool:
    """Whether an object's keys are names or ids: few are known, and all hold the like."""
    keys = list(itertools.islice(value, 20))
    return (
        len(keys) > 1
        and {type(value[key]) for key in keys} in ({dict}, {list})
        and sum(key.replace("_", "").isalpha() and all(senses(key)) for key in keys) * 2 < len(keys)
    )


@lru_cache(maxsize=10_000)
def _says(key: str, *meanings: str) -> bool:
    return any(not word.isdisjoint(meanings) for word in senses(key))
