"""Stop a build that would erase what is stored."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from starhouse.errors import StarhouseError
from starhouse.history.comparing import Changes, Comparison
from starhouse.terminal import printable


def tolerated(stored: int) -> int:
    """Review sites remove a few reviews between exports: 2%, or in a small set up to a tenth."""
    return max(stored // 50, min(stored // 10, 10))


def check(
    comparison: Comparison, changes: Changes, target: Path, add: Sequence[str], dropped_too: int
) -> None:
    """`add` is the command that would lose nothing. `--replace` drops so many added files too."""
    if comparison.is_whole or not (losses := list(_losses(comparison, changes))):
        return
    lines = [
        f"This input lacks {', and '.join(losses)} in {target.name}, which is unchanged.",
        "To keep what is stored and add this to it:",
        f"  {shlex.join(add)}",
        "To keep only this input, add --replace."
        + (f" That also drops the added files ({dropped_too:,})." if dropped_too else ""),
    ]
    raise StarhouseError("\n".join(map(printable, lines)))


def _losses(comparison: Comparison, changes: Changes) -> Iterator[str]:
    if changes.lacking + changes.emptied > tolerated(changes.stored):
        if changes.lacking:
            yield f"{changes.lacking:,} of the {changes.stored:,} reviews"
        if changes.emptied:
            yield f"the text or stars of {changes.emptied:,} reviews"
    stored, lost = comparison.businesses()
    if lost > tolerated(stored):
        yield f"the name, place or categories of {lost:,} of the {stored:,} businesses"
    stored, lost = comparison.users()
    if lost > tolerated(stored):
        yield f"{lost:,} of the {stored:,} users"
