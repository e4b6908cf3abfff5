"""Judge each use of an aspect's term by its clause, and by those beside it that name nothing else.

A review's mood never makes an opinion. It only decides how far one that is implied is believed.
"""

import numpy as np

from models_ml.compiled import kernel, scratch, step
from models_ml.insights.aspect_terms import NO_ASPECT, RELATED, AspectTerms
from models_ml.insights.clauses import Clauses, Record, lean_of, points_of
from models_ml.insights.cues import CLAUSE_END, OTHER, SENTENCE_END, SUBJECTS
from models_ml.insights.lists import read_lists
from models_ml.text.spellings import one_of
from models_ml.text.tokens import Tokens

# The most points that one sentence can give.
MOST_POINTS = 3.0
# An opinion counts in full within `NEAR` tokens of a term, and by half at twice as many.
NEAR = 6
# Within this many, it can hardly be about anything else. Further off, this much is direct.
BESIDE, FURTHER = 4, 0.4
# A clause this short is an item of a list, or a remark without a subject of its own.
FRAGMENT = 3
# How many clauses away an opinion may stand, and what it counts there if it is about the term.
MOST_BORROWED, BORROWED = 3, 0.7
# What is implied by the rest of a sentence counts this much.
CONTEXT = 0.3
# An implied complaint is believed in a review below the first number of stars, implied praise
# above the second, and either in full at two stars from there.
COMPLAINT_STARS, PRAISE_STARS, FULL_STARS = 4.6, 3.0, 2.0
# These are the setting of every bad story ("we asked for another room"). English says what is wrong
# with them in listed words, so only those count.
SETTINGS = ["cleanliness", "equipment", "facilities", "location", "rooms"]
NEEDS_STATING = np.isin(SUBJECTS, SETTINGS)
_is_place = one_of(word for lists in read_lists("general").values() for word in lists["places"])
# The clauses `since` to `until` give a term points: `stated` on balance, after as many as `mixed`
# have cancelled out, of which those `direct` stand beside it, and `implied`. It `is_related` if
# the clause has only terms of that kind, or if the term only says where: "mats in the studio".
# It `is_opinion` if it is one, or has one next to it.
VERDICT = np.dtype(
    [(name, np.int32) for name in ("text", "aspect", "token", "clause", "since", "until")]
    + [(name, np.float32) for name in ("stated", "mixed", "direct", "implied")]
    + [("is_related", np.bool_), ("is_opinion", np.bool_)],
    align=True,
)


def find_verdicts(
    terms: AspectTerms, words: Tokens, matches: np.ndarray, clauses: Clauses
) -> np.ndarray:
    """One for each clause and aspect, in order. Its aspect is a place in `terms.names`."""
    names = terms.names
    subjects = np.array([SUBJECTS.index(name) if name in SUBJECTS else OTHER for name in names])
    verdicts = scratch(len(matches), VERDICT)
    is_named = np.zeros(clauses.offsets[-1], np.bool_)
    count = _locate(matches, terms.aspects, terms.kinds == RELATED, clauses, verdicts, is_named)
    verdicts = verdicts[:count]
    _judge(verdicts, subjects, is_named, clauses)
    _mark_settings(verdicts, words.ids, words.vocabulary.each(_is_place), clauses)
    return verdicts


@kernel
def _locate(
    matches: np.ndarray,
    aspects: np.ndarray,
    is_related: np.ndarray,
    clauses: Clauses,
    verdicts: np.ndarray,
    is_named: np.ndarray,
) -> int:
    """Find each term's clause. Of an aspect's terms in one clause, the first counts."""
    count = clause = 0
    for match in matches:
        clause, end = max(clause, clauses.offsets[match.text]), clauses.offsets[match.text + 1]
        while clause < end and clauses.table[clause].end <= match.last:
            clause += 1
        aspect = aspects[match.meaning]
        if aspect == NO_ASPECT or clause == end or clauses.table[clause].first > match.last:
            continue
        earlier = count - 1
        while earlier >= 0 and verdicts[earlier].clause == clause:
            if verdicts[earlier].aspect == aspect:
                verdicts[earlier].is_related &= is_related[match.meaning]
                break
            earlier -= 1
        else:
            verdict, is_named[clause], count = verdicts[count], True, count + 1
            verdict.text, verdict.aspect, verdict.token = match.text, aspect, match.last
            verdict.clause = verdict.since = verdict.until = clause
            verdict.stated = verdict.mixed = verdict.implied = verdict.direct = 0
            verdict.is_related, verdict.is_opinion = is_related[match.meaning], False
    return count


@kernel
def _mark_settings(
    verdicts: np.ndarray, ids: np.ndarray, is_place: np.ndarray, clauses: Clauses
) -> None:
    """A term says where if "in" or the like is one of the two words before it."""
    for verdict in verdicts:
        for token in range(
            max(verdict.token - 2, clauses.table[verdict.clause].first), verdict.token
        ):
            verdict.is_related |= is_place[ids[token]] and not verdict.is_opinion


@step
def _add(verdict: Record, clauses: Clauses, clause: int, subject: int, weight: float) -> None:
    """Add what a clause says. Until the verdict is closed, `mixed` has all its points unsigned."""
    verdict.implied += weight * clauses.table[clause].implied
    for at in range(clauses.table[clause].stated, clauses.table[clause + 1].stated):
        points = weight * points_of(clauses, at, subject)
        if clause == verdict.clause:
            distance = abs(clauses.stated[at].token - verdict.token)
            points *= NEAR / max(distance, NEAR)
            verdict.direct += points if distance <= BESIDE else points * FURTHER
            verdict.is_opinion |= distance <= 1 and points != 0
        if points != 0:
            verdict.since, verdict.until = min(verdict.since, clause), max(verdict.until, clause)
        verdict.stated += points
        verdict.mixed += abs(points)


@step
def _is_fragment(clause: Record) -> bool:
    return clause.end - clause.first <= FRAGMENT


@step
def _look_ahead(verdict: Record, clauses: Clauses, subject: int, is_named: np.ndarray) -> None:
    """As in "tacos, chips and salsa were great", "I had soup. It was cold", "tasty but cold"."""
    table, is_item = clauses.table, True
    end = min(verdict.clause + 1 + MOST_BORROWED, clauses.offsets[verdict.text + 1])
    for clause in range(verdict.clause + 1, end):
        before, is_judged = table[clause - 1], verdict.mixed > 0
        is_item &= before.ends == CLAUSE_END and _is_fragment(before) and not is_judged
        if before.ends == SENTENCE_END:
            goes_on = table[clause].has_pronoun and not is_judged
        else:
            goes_on = table[clause].has_pronoun or _is_fragment(table[clause])
        if is_item:
            _add(verdict, clauses, clause, subject, 1.0)
        elif is_named[clause] or not goes_on:
            break
        # Praise that follows a verdict is a courtesy: "pricey, but worth it".
        elif not is_judged or lean_of(clauses, clause) < 1:
            _add(verdict, clauses, clause, subject, BORROWED)


@step
def _look_back(verdict: Record, clauses: Clauses, subject: int) -> None:
    """As in "great tacos, chips and salsa"."""
    table = clauses.table
    first = max(verdict.clause - MOST_BORROWED, clauses.offsets[verdict.text])
    for clause in range(verdict.clause - 1, first - 1, -1):
        is_item = table[clause].ends == CLAUSE_END and _is_fragment(table[clause + 1])
        if verdict.mixed > 0 or not is_item:
            break
        _add(verdict, clauses, clause, subject, BORROWED)


@step
def _context(verdict: Record, clauses: Clauses, is_named: np.ndarray) -> float:
    """The lean of the clauses around, in the same sentence, that name no aspect."""
    lean = 0.0
    first, end = clauses.offsets[verdict.text], clauses.offsets[verdict.text + 1]
    for side in (-1, 1):
        for distance in range(1, MOST_BORROWED + 1):
            clause = verdict.clause + side * distance
            if not first <= clause < end or clauses.table[clause - (side > 0)].ends == SENTENCE_END:
                break
            if not is_named[clause]:
                lean += lean_of(clauses, clause)
    return lean


@step
def _believed(implied: float, text_stars: float) -> float:
    margin = text_stars - PRAISE_STARS if implied > 0 else COMPLAINT_STARS - text_stars
    return min(max(implied, -MOST_POINTS), MOST_POINTS) * max(margin, 0) / FULL_STARS


@kernel
def _judge(
    verdicts: np.ndarray, subjects: np.ndarray, is_named: np.ndarray, clauses: Clauses
) -> None:
    for verdict in verdicts:
        subject = subjects[verdict.aspect]
        if verdict.token > clauses.table[verdict.clause].unreal:
            continue
        _add(verdict, clauses, verdict.clause, subject, 1.0)
        _look_ahead(verdict, clauses, subject, is_named)
        _look_back(verdict, clauses, subject)
        if NEEDS_STATING[subject] and not clauses.is_foreign[verdict.text]:
            verdict.implied = 0
        elif verdict.mixed == 0:
            verdict.implied += CONTEXT * _context(verdict, clauses, is_named)
        verdict.implied = _believed(verdict.implied, clauses.text_stars[verdict.text])
        verdict.mixed -= abs(verdict.stated)
