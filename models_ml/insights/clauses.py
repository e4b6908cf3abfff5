"""Cut texts into clauses, and note the opinions that each states or implies.

A sentence is cut into statements at a turn, such as "but" or "because", and those into clauses at
commas and "and". An opinion is stated by a listed word, which a negator, a wish or "too" may turn.
It is implied by the star model's pull on the other words, which the user's own stars have taught.
"""

from typing import Any, NamedTuple

import numpy as np

from models_ml.compiled import INDEX, kernel, scratch, step
from models_ml.insights.cues import (
    CLAUSE_END,
    DASH,
    EXCESS,
    NEGATOR,
    OTHER,
    PRONOUN,
    SENTENCE_END,
    UNREAL,
    WISH,
    shared_cues,
)
from models_ml.text.batch import TextBatch
from models_ml.text.languages import is_foreign

# "Amazing" pulls about 1. Words such as "was" and "to" have small pulls that would add up to an
# opinion, so every pull is brought this much closer to zero.
NOISE = np.float32(0.2)
POINTS_PER_PULL = 2.0
# How many tokens on a negator or a wish still turns an opinion.
REACH = 4
# What becomes of an opinion's points. "Not good" is a complaint, but "not bad" is faint praise.
AS_WRITTEN, NEGATED, WISHED, IN_EXCESS = range(4)
NEGATED_BLAME = -0.6
EXCESS_POINTS = WISHED_POINTS = -2.0
# What a negator or a wish implies where it turns no opinion: "they didn't call".
BARE_POINTS = -1.5
# The points that leave no doubt of a clause's tone, and the stars above which a review is pleased.
CLEAR_POINTS, PLEASED_STARS = 1.75, 3.5
# `token` is where the opinion stands, and `meaning` its row of the cues' points.
STATED = np.dtype([(name, np.int32) for name in ("token", "meaning", "form")])
# A clause has the tokens `first` to `end`, without the break that `ends` it. Its opinions are
# `stated` to the next clause's. From the token `unreal` on, it is a supposition or hearsay.
CLAUSE = np.dtype(
    [(name, np.int32) for name in ("first", "end", "stated", "unreal")]
    + [("implied", np.float32), ("ends", np.int8), ("has_pronoun", np.bool_)],
    align=True,
)
# A row of a structured array, whose fields a kernel reads as attributes.
Record = Any


class Clauses(NamedTuple):
    """Text i has `table[offsets[i]:offsets[i + 1]]`, and its words suggest `text_stars[i]`."""

    offsets: np.ndarray
    table: np.ndarray
    stated: np.ndarray
    points: np.ndarray
    text_stars: np.ndarray
    is_foreign: np.ndarray


def find_clauses(batch: TextBatch, pulls: np.ndarray, text_stars: np.ndarray) -> Clauses:
    """`pulls` has one for each word, and is overwritten."""
    cues, words = shared_cues(), batch.words
    matches = cues.find(batch)
    clauses = Clauses(
        np.zeros(len(words) + 1, INDEX),
        scratch(len(matches) + len(words) + 1, CLAUSE),
        scratch(len(matches), STATED),
        cues.points,
        text_stars.astype(np.float32),
        is_foreign(batch.languages),
    )
    _cut(words.offsets, words.starts, matches, cues.roles, pulls, clauses)
    return clauses


def clear_tones(clauses: Clauses) -> np.ndarray:
    """For each clause, the tone that is clear in it and that its text's stars do not belie."""
    tones = scratch(clauses.offsets[-1], np.int8)
    _clear_tones(clauses, tones)
    return tones


@step
def points_of(clauses: Clauses, at: int, subject: int) -> float:
    """What the opinion `stated[at]` says of a subject."""
    opinion = clauses.stated[at]
    points = clauses.points[opinion.meaning, subject]
    if opinion.form == NEGATED:
        return -points if points > 0 else NEGATED_BLAME * points
    if opinion.form == WISHED:
        return min(-abs(points), WISHED_POINTS) if points != 0 else 0.0
    # "Too expensive" says no more of the food than "expensive" does.
    is_of_another = points == 0 and clauses.points[opinion.meaning, OTHER] < 0
    return EXCESS_POINTS if opinion.form == IN_EXCESS and not is_of_another else points


@step
def lean_of(clauses: Clauses, clause: int) -> float:
    """The points that a clause states and implies, whatever its subject."""
    lean = clauses.table[clause].implied
    for at in range(clauses.table[clause].stated, clauses.table[clause + 1].stated):
        lean += points_of(clauses, at, OTHER)
    return lean


@step
def tone_of(lean: float, least: float) -> int:
    """1 for praise, -1 for a complaint, 0 for a lean of less than `least` either way."""
    return int(lean >= least) - int(lean <= -least)


@kernel
def _clear_tones(clauses: Clauses, tones: np.ndarray) -> None:
    for text, stars in enumerate(clauses.text_stars):
        for clause in range(clauses.offsets[text], clauses.offsets[text + 1]):
            tone = tone_of(lean_of(clauses, clause), CLEAR_POINTS)
            tones[clause] = tone * ((tone > 0) == (stars > PLEASED_STARS))


@step
def _implied(pulls: np.ndarray, first: int, end: int) -> float:
    total = np.float32(0)
    for token in range(np.uint64(first), np.uint64(end)):
        total += pulls[token] - min(max(pulls[token], -NOISE), NOISE)
    return POINTS_PER_PULL * float(total)


@step
def _next_break(
    matches: np.ndarray, at: int, roles: np.ndarray, starts: np.ndarray, text_end: np.int64
) -> int:
    """The first cue from `at` on that is a break, or past the text. A hyphen is no break."""
    while at < len(matches) and matches[at].first < text_end:
        role, token = roles[matches[at].meaning], matches[at].first
        if role > DASH or (
            role == DASH and (token + 1 == text_end or starts[token + 1] > starts[token] + 1)
        ):
            break
        at += 1
    return at


@step
def _is_in_excess(last_opinion: Record, token: np.int64) -> bool:
    return last_opinion.form == IN_EXCESS and last_opinion.token + 1 == token


@step
def _read_cues(
    cues: np.ndarray, roles: np.ndarray, pulls: np.ndarray, clause: Record, stated: np.ndarray
) -> int:
    """Note a clause's opinions from `stated[clause.stated]` on, and return where they end."""
    count, form, turned_until, bare = clause.stated, AS_WRITTEN, np.int64(-1), 0.0
    clause.unreal, clause.has_pronoun = clause.end, False
    for cue in cues:
        token, last, role = np.int64(cue.first), np.int64(cue.last), roles[cue.meaning]
        if role == UNREAL:
            clause.unreal = token
            break
        if role == PRONOUN:
            clause.has_pronoun |= token == clause.first
        elif role in (NEGATOR, WISH):
            form, turned_until = NEGATED if role == NEGATOR else WISHED, last + REACH
            bare = BARE_POINTS
        elif count > clause.stated and _is_in_excess(stated[count - 1], token):
            stated[count - 1].meaning = cue.meaning
        elif role != DASH:
            opinion, is_turned = stated[count], token <= turned_until
            opinion.token, opinion.meaning = token, cue.meaning
            opinion.form = form if is_turned else AS_WRITTEN
            # Not in "not too sweet", nor in "good too".
            if role == EXCESS and not is_turned and last + 1 < clause.end:
                opinion.token, opinion.form = last, IN_EXCESS
            count, bare = count + 1, bare * (not is_turned)
            for listed in range(token, last + 1):
                pulls[listed] = 0
    clause.implied = bare + _implied(pulls, clause.first, clause.unreal)
    return count


@kernel
def _cut(
    offsets: np.ndarray,
    starts: np.ndarray,
    matches: np.ndarray,
    roles: np.ndarray,
    pulls: np.ndarray,
    clauses: Clauses,
) -> None:
    """No clause is empty: of several breaks in a row, the strongest ends the clause before."""
    table = clauses.table
    count = stated_count = at = 0
    for text in range(len(offsets) - 1):
        first, text_end = np.int64(offsets[text]), np.int64(offsets[text + 1])
        while first < text_end:
            stop = _next_break(matches, at, roles, starts, text_end)
            cues = matches[at:stop]
            end, after, ends, at = text_end, text_end, SENTENCE_END, stop
            if stop < len(matches) and matches[stop].first < text_end:
                end, after = np.int64(matches[stop].first), np.int64(matches[stop].last) + 1
                ends = SENTENCE_END if after == text_end else roles[matches[stop].meaning]
                at += 1
            if end > first:
                clause = table[count]
                clause.first, clause.end, clause.stated = first, end, stated_count
                clause.ends, count = max(ends, CLAUSE_END), count + 1
                stated_count = _read_cues(cues, roles, pulls, clause, clauses.stated)
            elif count > clauses.offsets[text]:
                table[count - 1].ends = max(table[count - 1].ends, ends)
            first = after
        clauses.offsets[text + 1] = count
    table[count].stated = stated_count
