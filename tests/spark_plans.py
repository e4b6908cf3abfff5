"""Find the steps of a Spark query that could send most reviews through one task."""

import re

FEW, BUSINESSES, REVIEWS = range(3)
# How many rows there can be with one for each value of a column. Users count as reviews.
KEYS = {
    "review_key": REVIEWS,
    "review_id": REVIEWS,
    "user_key": REVIEWS,
    "user_id": REVIEWS,
    "business_key": BUSINESSES,
    "business_id": BUSINESSES,
}
ON_ONE_REVIEW = re.compile(r"review_key#\w+ = review_key#|rowid#\w+ = row_id#")


def bottlenecks(frame):
    """The kinds of such step in a DataFrame's optimized plan, subqueries included."""
    found = set()
    _size(frame._jdf.queryExecution().optimizedPlan(), found)
    return found


def _size(step, found):
    """How many rows a step can give."""
    for subquery in _items(step.subqueries()):
        _size(subquery, found)
    inputs = [_size(child, found) for child in _items(step.children())]
    largest = max(inputs, default=FEW)
    match step.nodeName():
        case "LogicalRelation":
            is_sample = "in_star_sample#" in str(step.output())
            return FEW if is_sample else _size_by(step.output())
        case "Aggregate":
            return min(largest, _size_by(step.groupingExpressions()))
        case "WindowGroupLimit" if step.limit() <= 100:  # each task first keeps its own best few
            return min(largest, _size_by(step.partitionSpec()))
        case "Window" if largest == REVIEWS and _size_by(step.partitionSpec()) < REVIEWS:
            found.add("window")
        case "GlobalLimit":
            if largest == REVIEWS:
                found.add("limit")
            return FEW
        case "Join":
            condition = step.condition().toString()
            if "key_range" in condition:  # the macro near_lowest_keys
                return FEW
            if " = " not in condition and min(inputs) > FEW:
                found.add("nested loop")
            kind = step.joinType().toString()
            if kind in ("LeftSemi", "LeftAnti"):
                return inputs[0]
            if kind == "Inner" and ON_ONE_REVIEW.search(condition):
                return min(inputs)
    return largest


def _size_by(columns):
    return max((KEYS.get(name, FEW) for name in re.findall(r"(\w+)#", str(columns))), default=FEW)


def _items(sequence):
    return [sequence.apply(index) for index in range(sequence.size())]
