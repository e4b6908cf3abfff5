"""Cut texts into clauses, and judge each by the star model's pull on its words.

A statement ends at a sentence's end or at a contrast, such as "but". Commas and "and" cut it into
clauses. A clause with a clear pull of its own keeps it, as in "great tacos, rude waiter". Any
other takes its statement's, as in "the tacos, chips and salsa were great".
"""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from models_ml.compiled import INDEX, kernel, scratch, step
from models_ml.text.batch import LINE_BREAK, is_word
from models_ml.text.spellings import one_of
from models_ml.text.tokens import Tokens

CONTRASTS = ["although", "but", "except", "however", "though", "whereas", "while", "yet"]
ends_statement = one_of([*".!?;…•", LINE_BREAK, *CONTRASTS])
ends_clause = one_of([",", "and"])
NO_BREAK, CLAUSE_BREAK, STATEMENT_BREAK = range(3)
# "Amazing" pulls about 1. Words such as "was" and "to" have small pulls that would add up to an
# opinion, so every pull is brought this much closer to zero.
NOISE = 0.1
# The pull that makes an opinion, and the pull at which a clause stands alone.
OPINION_PULL = 0.05
CLEAR_PULL = 0.5
SHORTEST_PASSAGE, LONGEST_PASSAGE = 6, 32
# Tokens `first` to `end` are the passage that shows the clause. A weak or very short clause is
# shown by its whole statement, if that is not too long and leans the same way.
CLAUSE = np.dtype([("lean", np.float32), ("first", np.int32), ("end", np.int32)])


class Clauses(NamedTuple):
    """Token t is in `table[numbers[t]]`, and adds `pulls[t]` to it."""

    numbers: np.ndarray
    pulls: np.ndarray
    table: np.ndarray


def break_kinds(words: pa.LargeStringArray) -> np.ndarray:
    kinds = CLAUSE_BREAK * ends_clause(words) + STATEMENT_BREAK * ends_statement(words)
    return kinds.astype(np.int8)


def _has_say(words: pa.LargeStringArray) -> np.ndarray:
    """A contrast foretells a low rating, yet says nothing against the words beside it."""
    return is_word(words) & (break_kinds(words) == NO_BREAK)


def find_clauses(words: Tokens, pulls: np.ndarray) -> Clauses:
    breaks, counts = words.vocabulary.each(break_kinds), words.vocabulary.each(_has_say)
    clauses = Clauses(*(scratch(len(pulls), kind) for kind in (INDEX, np.float32, CLAUSE)))
    _cut(words.offsets, words.ids, pulls, counts, breaks, clauses)
    return clauses


@step
def tone_of(lean: float, least: float) -> int:
    """1 for praise, -1 for a complaint, 0 for a lean of less than `least` either way."""
    return int(lean >= least) - int(lean <= -least)


@step
def _close_statement(table: np.ndarray, start: int, stop: int) -> None:
    first, end = table[start].first, table[stop - 1].end
    whole = 0.0
    for part in range(start, stop):
        whole += table[part].lean
    for part in range(start, stop):
        clause = table[part]
        if abs(clause.lean) < CLEAR_PULL:
            clause.lean = whole
        elif clause.end - clause.first >= SHORTEST_PASSAGE:
            continue
        if end - first <= LONGEST_PASSAGE and clause.lean * whole >= 0:
            clause.first, clause.end = first, end


@kernel
def _cut(
    offsets: np.ndarray,
    ids: np.ndarray,
    pulls: np.ndarray,
    counts: np.ndarray,
    breaks: np.ndarray,
    clauses: Clauses,
) -> None:
    numbers, kept, table = clauses
    count = statement_start = first = 0
    lean = 0.0
    for text in range(len(offsets) - 1):
        for token in range(offsets[text], offsets[text + 1]):
            numbers[token] = count
            ends = breaks[ids[token]]
            kept[token] = counts[ids[token]] * (
                pulls[token] - min(max(pulls[token], -NOISE), NOISE)
            )
            lean += kept[token]
            if token + 1 == offsets[text + 1]:
                ends = STATEMENT_BREAK
            if ends != NO_BREAK:
                table[count].lean, table[count].first, table[count].end = lean, first, token + 1
                count, first, lean = count + 1, token + 1, 0.0
            if ends == STATEMENT_BREAK:
                _close_statement(table, statement_start, count)
                statement_start = count
