"""The survey in words, for `starhouse inspect`."""

from collections.abc import Iterator

from starhouse.intake import inference
from starhouse.intake.grouping import Group
from starhouse.intake.matching import Matching
from starhouse.intake.surveying import Survey

MOST_PASSED_OVER = 20
MOST_UNREAD = 40


def lines(found: Survey) -> Iterator[str]:
    for group in found.groups:
        if group.match and group.files[0].number in found.values:
            yield from _group(group, group.match, found)
            yield ""
    passed_over = [file for file in found.files if not file.entity and file.notes]
    if passed_over:
        yield "Passed over"
        yield from (f"  {file.name}: {file.notes[-1]}" for file in passed_over[:MOST_PASSED_OVER])
        if len(passed_over) > MOST_PASSED_OVER:
            yield f"  and {len(passed_over) - MOST_PASSED_OVER:,} more"
        yield ""


def _group(group: Group, match: Matching, found: Survey) -> Iterator[str]:
    layout = group.files[0].layout.name
    yield f"{group.title}: {match.entity}" + (f", in the layout of {layout}" if layout else "")
    width = min(32, max(len(column.name) for column in match.columns))
    prose = inference.unread_prose(match) if match.entity == "reviews" else []
    rows = [(field, column) for field in match.rules for column in match.found.get(field, [])]
    unread = sorted(
        (each for each in match.free() if each.counts), key=lambda each: each not in prose
    )
    rows += [
        ("PROSE, NOT READ" if each in prose else "not read", each) for each in unread[:MOST_UNREAD]
    ]
    for label, column in rows:
        yield f"  {label:19}  {column.name:{width}}  {column.shown()}"
    if len(unread) > MOST_UNREAD:
        yield f"  and {len(unread) - MOST_UNREAD:,} more that are not read"
    if empty := [column.name for column in match.free() if not column.counts]:
        yield f"  {'empty':19}  {', '.join(empty)[:300]}"
    notes: dict[str, list[str]] = {}
    for file in group.files:
        order = found.values[file.number].date_order
        said = [f"the business is {file.business}"] * bool(file.business) + [
            f"dates have the {order} first"
        ] * bool(order)
        for note in said + file.notes:
            notes.setdefault(note, []).append(file.name)
    for note, names in list(notes.items())[:MOST_PASSED_OVER]:
        more = f" and {len(names) - 1:,} more" if len(names) > 1 else ""
        where = "" if len(names) == len(group.files) else f" ({names[0]}{more})"
        yield f"  {note[0].upper()}{note[1:]}{where}." if note[0] != '"' else f"  {note}{where}."
