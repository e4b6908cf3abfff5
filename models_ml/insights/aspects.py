"""What each review says of each aspect that it brings up, and the passage that shows it best."""

import numpy as np
import pyarrow as pa

from models_ml.compiled import as_strings, kernel, scratch, step, to_bytes
from models_ml.insights.aspect_terms import AspectTerms
from models_ml.insights.clauses import Clauses, Record, lean_of, tone_of
from models_ml.insights.cues import SENTENCE_END, TURN
from models_ml.insights.verdicts import MOST_POINTS, find_verdicts
from models_ml.text.batch import TextBatch

# The points at which a sentence has an opinion.
OPINION_POINTS = 1.2
# Praise is often a courtesy, so a sentence of complaint outweighs one of praise.
COMPLAINT_WEIGHT = 1.6
# A quote reads best between the first two lengths in tokens, and is never much over the third.
SHORTEST_QUOTE, IDEAL_QUOTE, LONGEST_QUOTE = 6, 15, 40
# A quote must prove its tone by more points than the first, and earns nothing beyond the second.
# Points count for less if they are not stated beside the term, or if the term is only related to
# the aspect. So does a passage that is not a whole statement.
PROVING_POINTS, BEST_POINTS = 1.55, 4.5
INDIRECT, RELATED, CLIPPED = 0.5, 0.6, 0.5
# What each further clause of the same tone adds to a quote's proof, and how many do.
SUPPORT, MOST_SUPPORT = 0.3, 2
MENTION = np.dtype(
    [(name, np.int32) for name in ("text", "aspect", "tone", "merit", "first", "end")]
)
MERGED = -1


def score_aspects(
    terms: AspectTerms, batch: TextBatch, segments: pa.Array, clauses: Clauses
) -> dict[str, pa.Array]:
    """For each text, a list with an entry per aspect. A quote is placed as for SQL's substring."""
    words = batch.words
    verdicts = find_verdicts(terms, words, terms.find(batch, segments), clauses)
    mentions = scratch(len(verdicts), MENTION)
    mentions = mentions[: _merge(verdicts, clauses, mentions)]
    quotes = np.empty((2, len(mentions)), np.int32)
    _place_quotes(*to_bytes(batch.texts), words.offsets, words.starts, mentions, quotes)
    fields = {
        "aspect": as_strings(terms.names).take(mentions["aspect"]),
        "tone": mentions["tone"],
        "quote_merit": mentions["merit"],
        "quote_start": quotes[0],
        "quote_length": quotes[1],
    }
    offsets = np.searchsorted(mentions["text"], np.arange(len(words) + 1))
    return {"aspects": pa.ListArray.from_arrays(offsets, pa.record_batch(fields).to_struct_array())}


@step
def _vote(lean: float) -> float:
    """What a sentence adds to its review's tone."""
    points = min(abs(lean), MOST_POINTS) * tone_of(lean, OPINION_POINTS)
    return points * COMPLAINT_WEIGHT if points < 0 else points


@step
def _tone(verdicts: np.ndarray, aspect: int, clauses: Clauses) -> int:
    """A text's tone toward an aspect. Opinions cancel within a sentence, and sentences vote."""
    votes, lean, last = 0.0, 0.0, verdicts[0].clause
    for verdict in verdicts:
        if verdict.aspect != aspect:
            continue
        for clause in range(last, verdict.clause):
            if clauses.table[clause].ends == SENTENCE_END:
                votes, lean = votes + _vote(lean), 0.0
                break
        lean += min(max(verdict.stated + verdict.implied, -MOST_POINTS), MOST_POINTS)
        last = verdict.clause
    return int(np.sign(votes + _vote(lean)))


@step
def _proof(verdict: Record, tone: int) -> float:
    """The points by which a verdict shows a tone. The less it shows, the better for neutral."""
    if tone == 0:
        return -abs(verdict.stated + verdict.implied)
    direct = min(tone * verdict.direct, MOST_POINTS)
    indirect = min(tone * (verdict.stated - verdict.direct + verdict.implied), MOST_POINTS)
    proof = direct + INDIRECT * indirect - verdict.mixed
    return proof * RELATED if verdict.is_related and proof > 0 else proof


@step
def _passage(verdict: Record, clauses: Clauses) -> tuple[int, int, bool]:
    """The first and last clause to quote, and whether they make whole statements.

    A statement that is too short to read grows to its sentence, and one that is too long is cut.
    """
    table = clauses.table
    lowest = max(clauses.offsets[verdict.text], verdict.since - LONGEST_QUOTE)
    highest = min(clauses.offsets[verdict.text + 1] - 1, verdict.until + LONGEST_QUOTE)
    since, until, is_whole = verdict.since, verdict.until, False
    for boundary in (TURN, SENTENCE_END):
        start, stop = since, until
        while start > lowest and table[start - 1].ends < boundary:
            start -= 1
        while stop < highest and table[stop].ends < boundary:
            stop += 1
        if table[stop].end - table[start].first > LONGEST_QUOTE:
            break
        since, until, is_whole = start, stop, True
        if table[until].end - table[since].first >= SHORTEST_QUOTE:
            break
    return since, until, is_whole


@step
def _quote(mention: Record, verdict: Record, support: int, clauses: Clauses) -> None:
    """Place a mention's quote. Its merit is up to 100, and above 0 if it proves the tone."""
    since, until, is_whole = _passage(verdict, clauses)
    reach = LONGEST_QUOTE if is_whole else LONGEST_QUOTE // 2
    mention.first = max(clauses.table[since].first, verdict.token - reach)
    mention.end = min(clauses.table[until].end, verdict.token + reach)
    proof = _proof(verdict, mention.tone) + SUPPORT * min(support, MOST_SUPPORT)
    for clause in range(since, until + 1):
        if not verdict.since <= clause <= verdict.until:
            proof += INDIRECT * min(mention.tone * lean_of(clauses, clause), 0)
    length = mention.end - mention.first
    fit = min(length / SHORTEST_QUOTE, IDEAL_QUOTE / length, 1) * (1 if is_whole else CLIPPED)
    strength = (min(proof, BEST_POINTS) - PROVING_POINTS) / (BEST_POINTS - PROVING_POINTS)
    mention.merit = round(100 * fit * max(strength, 0))


@kernel
def _merge(verdicts: np.ndarray, clauses: Clauses, mentions: np.ndarray) -> int:
    """Merge verdicts into one mention for each text and aspect."""
    count = stop = 0
    for start in range(len(verdicts)):
        text, aspect = verdicts[start].text, verdicts[start].aspect
        if aspect == MERGED:
            continue
        while stop < len(verdicts) and verdicts[stop].text <= text:
            stop += 1
        mention, count = mentions[count], count + 1
        mention.text, mention.aspect = text, aspect
        mention.tone = _tone(verdicts[start:stop], aspect, clauses)
        best, agreeing = start, 0
        for at in range(start, stop):
            if verdicts[at].aspect == aspect:
                verdicts[at].aspect = MERGED
                proof = _proof(verdicts[at], mention.tone)
                agreeing += proof > 0
                if proof > _proof(verdicts[best], mention.tone):
                    best = at
        _quote(mention, verdicts[best], max(agreeing - 1, 0), clauses)
    return count


@step
def _count_characters(data: np.ndarray, start: int, stop: int) -> np.int32:
    """UTF-8 bytes, less those that continue a character: the lowest, if read with a sign."""
    count = np.int32(0)
    for at in range(np.uint64(start), np.uint64(stop)):
        count = np.int32(count + (np.int8(data[at]) >= -0x40))
    return count


@kernel
def _place_quotes(
    data: np.ndarray,
    bounds: np.ndarray,
    offsets: np.ndarray,
    starts: np.ndarray,
    mentions: np.ndarray,
    quotes: np.ndarray,
) -> None:
    """From tokens to characters, counted from 1, without spaces or a stray bracket at the ends."""
    text, is_ascii = -1, False
    for at, mention in enumerate(mentions):
        if mention.text != text:
            text, size = mention.text, bounds[mention.text + 1] - bounds[mention.text]
            is_ascii = _count_characters(data, bounds[text], bounds[text + 1]) == size
        end = mention.end
        start = bounds[text] + starts[mention.first]
        stop = bounds[text] + starts[end] if end < offsets[text + 1] else bounds[text + 1]
        while stop > start and data[stop - 1] <= ord(" "):
            stop -= 1
        while stop - start > 1 and (data[start] == ord(")") or data[start] <= ord(" ")):
            start += 1
        quotes[0, at], quotes[1, at] = 1 + start - bounds[text], stop - start
        if not is_ascii:
            quotes[0, at] = 1 + _count_characters(data, bounds[text], start)
            quotes[1, at] = _count_characters(data, start, stop)
