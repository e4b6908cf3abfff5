"""What each review says of each aspect that it brings up, and the passage that shows it best."""

import numpy as np
import pyarrow as pa

from models_ml.compiled import kernel, step, to_bytes
from models_ml.insights.aspect_terms import AspectTerms
from models_ml.insights.clauses import (
    LONGEST_PASSAGE,
    OPINION_PULL,
    Clauses,
    break_kinds,
    tone_of,
)
from models_ml.text.batch import TextBatch

# A quote is best at about this many tokens, with this much pull within a few tokens of the term.
IDEAL_LENGTH = 12
IDEAL_PULL = 2.0
NEAR = 3
MENTION = np.dtype(
    [(name, np.int32) for name in ("text", "aspect", "tone", "merit", "first", "end")]
)


def score_aspects(terms: AspectTerms, batch: TextBatch, clauses: Clauses) -> dict[str, pa.Array]:
    """For each text, a list with an entry per aspect. A quote is placed as for SQL's substring."""
    words = batch.words
    tokens, aspects = terms.find(words)
    texts = np.searchsorted(words.offsets, tokens, side="right") - 1
    order = np.argsort(texts * len(terms.names) + aspects, kind="stable")
    mentions = np.empty(len(tokens), MENTION)
    mentions = mentions[: _judge(texts[order], aspects[order], tokens[order], clauses, mentions)]

    quotes = np.empty((2, len(mentions)), np.int32)
    is_break = words.vocabulary.each(break_kinds)
    _place_quotes(
        *to_bytes(batch.texts), words.offsets, words.ids, words.starts, is_break, mentions, quotes
    )
    fields = {
        "aspect": terms.names.take(mentions["aspect"]),
        "tone": mentions["tone"],
        "quote_merit": mentions["merit"],
        "quote_start": quotes[0],
        "quote_length": quotes[1],
    }
    offsets = np.searchsorted(mentions["text"], np.arange(len(words) + 1))
    return {"aspects": pa.ListArray.from_arrays(offsets, pa.record_batch(fields).to_struct_array())}


@step
def _merit(token: int, tone: int, pulls: np.ndarray, first: int, end: int) -> int:
    """Up to 100, for how well the passage `first` to `end` shows a tone toward the term `token`."""
    pull = 0.0
    for near in range(max(first, token - NEAR), min(end, token + NEAR + 1)):
        pull += tone * pulls[near]
    fit = min((end - first) / IDEAL_LENGTH, IDEAL_LENGTH / (end - first))
    return round(100 * np.sqrt(fit) * min(pull / IDEAL_PULL, 1))


@kernel
def _judge(
    texts: np.ndarray,
    aspects: np.ndarray,
    tokens: np.ndarray,
    clauses: Clauses,
    mentions: np.ndarray,
) -> int:
    """Merge matches, sorted by text and aspect, into one mention for each text and aspect."""
    numbers, pulls, table = clauses
    count = start = 0
    for stop in range(1, len(tokens) + 1):
        if stop < len(tokens) and texts[stop] == texts[start] and aspects[stop] == aspects[start]:
            continue
        lean = 0.0
        for at in range(start, stop):
            if at == start or numbers[tokens[at]] != numbers[tokens[at - 1]]:
                lean += table[numbers[tokens[at]]].lean
        mention = mentions[count]
        mention.text, mention.aspect, mention.tone = (
            texts[start],
            aspects[start],
            tone_of(lean, OPINION_PULL),
        )
        for at in range(start, stop):
            clause = table[numbers[tokens[at]]]
            merit = _merit(tokens[at], mention.tone, pulls, clause.first, clause.end)
            if tone_of(clause.lean, OPINION_PULL) != mention.tone:
                merit -= 100
            if at == start or merit > mention.merit:
                mention.merit = merit
                mention.first = max(clause.first, tokens[at] - LONGEST_PASSAGE)
                mention.end = min(clause.end, tokens[at] + LONGEST_PASSAGE)
        count, start = count + 1, stop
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
    ids: np.ndarray,
    starts: np.ndarray,
    is_break: np.ndarray,
    mentions: np.ndarray,
    quotes: np.ndarray,
) -> None:
    """From tokens to characters, counted from 1, without breaks and spaces at the ends."""
    for at, mention in enumerate(mentions):
        text, first, end = mention.text, mention.first, mention.end
        while end - first > 1 and is_break[ids[first]]:
            first += 1
        while end - first > 1 and is_break[ids[end - 1]]:
            end -= 1
        start = bounds[text] + starts[first]
        stop = bounds[text] + starts[end] if end < offsets[text + 1] else bounds[text + 1]
        while stop > start and data[stop - 1] <= ord(" "):
            stop -= 1
        quotes[0, at] = 1 + _count_characters(data, bounds[text], start)
        quotes[1, at] = _count_characters(data, start, stop)
