"""TextBlob's polarity and subjectivity, compiled. The tables come from the installed TextBlob."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from textblob import _text as pattern
from textblob.en import sentiment

from models_ml.compiled import as_strings, kernel, step, to_bytes, to_numpy
from models_ml.text.batch import TextBatch
from models_ml.text.languages import is_foreign
from models_ml.text.pattern_tokens import cut_into_pieces

SARCASM = "(!)"
EXCLAMATION_BOOST = 1.25
NEGATION_FACTOR = -0.5
CARRIAGE_RETURN = ord("\r")
# In the order in which TextBlob tries them.
EMOTICONS = [emoticon for group in pattern.EMOTICONS.values() for emoticon in sorted(group)]
# Pieces that joining makes. The last stands for any word with an emoticon stuck to its end.
JOINED = as_strings([*EMOTICONS, SARCASM, "word:)"])
JOINED_SARCASM, JOINED_WORD = len(EMOTICONS), len(EMOTICONS) + 1

# What a piece does to sentences. Those from CLOSES on stay with a sentence that has just ended.
PLAIN, OPENS, CLOSES, CLOSES_QUOTE, STOPS, EXCLAIMS, PARAGRAPH, LINE_FEED = range(8)
ROLES = {
    "(": OPENS,
    ")": CLOSES,
    "”": CLOSES_QUOTE,
    "’": CLOSES_QUOTE,
    ".": STOPS,
    "?": STOPS,
    "!": EXCLAIMS,
    pattern.EOS: PARAGRAPH,
    "\n": LINE_FEED,
}
ENTRY = np.dtype(
    [(score, np.float64) for score in ("polarity", "subjectivity", "intensity")]
    + [(flag, np.bool_) for flag in ("known", "modifies", "adverb", "negates", "mood", "boosts")],
    align=True,
)
PIECE = np.dtype(
    [("entry", np.uint16)] + [(name, np.uint8) for name in ("role", "length", "first", "last")]
)


def _read_lexicon() -> tuple[pa.LargeStringArray, np.ndarray]:
    """Every lower-case token that means something, and its entry; the last entry is for others."""
    moods = {SARCASM: 0.0}
    for (_, polarity), group in reversed(pattern.EMOTICONS.items()):
        moods |= {face.lower(): polarity for face in group if not face.isalpha()}
    words = [*sentiment.keys(), *sentiment.negations, *moods, "!"]
    entries = np.zeros(len(words) + 1, ENTRY)
    for index, word in enumerate(words):
        senses = sentiment.get(word, {})
        entries[index] = (
            *senses.get(None, (moods.get(word, 0.0), 1.0, 1.0)),
            None in senses,
            any(tag in senses for tag in sentiment.modifiers),
            sentiment.modifier(word),
            word in sentiment.negations,
            word in moods,
            word == "!",
        )
    return as_strings(words), entries


def _emoticon_pairs() -> np.ndarray:
    """Whether one byte follows another in some emoticon."""
    follows = np.zeros((256, 256), np.bool_)
    for emoticon in EMOTICONS:
        spelling = list(emoticon.encode())
        follows[spelling[:-1], spelling[1:]] = True
    return follows


LEXICON, ENTRIES = _read_lexicon()
FOLLOWS = _emoticon_pairs()


class Pieces(NamedTuple):
    """The distinct pieces: their spellings, their facts, and the numbers of those in `JOINED`."""

    data: np.ndarray
    bounds: np.ndarray
    facts: np.ndarray
    joined: np.ndarray


def score_sentiment(batch: TextBatch) -> dict[str, pa.Array]:
    """TextBlob knows only English, and would take "pain" in a French bakery for a complaint."""
    is_unscored = batch.is_null | is_foreign(batch.languages)
    polarity, subjectivity = (pa.array(each, mask=is_unscored) for each in textblob_scores(batch))
    return {"polarity": polarity, "subjectivity": subjectivity}


def textblob_scores(batch: TextBatch) -> np.ndarray:
    """A row of polarities and a row of subjectivities."""
    cut = batch.chunks.rewrite(cut_into_pieces)
    joined = cut.vocabulary.add(JOINED)
    pieces = Pieces(*to_bytes(cut.vocabulary.strings), cut.vocabulary.each(_look_up), joined)
    opens_sentence = np.empty(np.diff(cut.offsets).max(initial=0), np.bool_)
    scores = np.empty((2, len(cut)))
    texts = (*to_bytes(batch.texts), cut.offsets, cut.ids, cut.starts)
    _score(*texts, pieces, ENTRIES, FOLLOWS, opens_sentence, scores)
    return scores


def _look_up(pieces: pa.LargeStringArray) -> np.ndarray:
    data, bounds = to_bytes(pieces)
    facts = np.empty(len(pieces), PIECE)
    facts["first"], facts["last"] = data[bounds[:-1]], data[bounds[1:] - 1]
    roles = to_numpy(pc.index_in(pieces, as_strings(list(ROLES))), -1)
    facts["role"] = np.array([*ROLES.values(), PLAIN])[roles]
    facts["role"][to_numpy(pc.ends_with(pieces, "..."), False)] = STOPS
    # Arrow and Python lower every letter alike but this one.
    lowered = pc.utf8_lower(pc.replace_substring(pieces, "İ", "İ".lower()))
    facts["entry"] = to_numpy(pc.index_in(lowered, LEXICON), len(LEXICON))
    facts["length"] = np.minimum(to_numpy(pc.utf8_length(lowered), 0), 255)
    return facts


@kernel
def _score(
    data: np.ndarray,
    bounds: np.ndarray,
    offsets: np.ndarray,
    ids: np.ndarray,
    starts: np.ndarray,
    pieces: Pieces,
    entries: np.ndarray,
    follows: np.ndarray,
    opens_sentence: np.ndarray,
    scores: np.ndarray,
) -> None:
    for text in range(len(offsets) - 1):
        own = slice(offsets[text], offsets[text + 1])
        tokens = ids[own]
        count = _find_sentences(data[bounds[text] :], tokens, starts[own], pieces, opens_sentence)
        count = _join_emoticons(tokens[:count], opens_sentence, pieces, follows)
        scores[0, text], scores[1, text] = _assess(tokens[:count], pieces.facts, entries)


@kernel
def _find_sentences(
    text: np.ndarray,
    tokens: np.ndarray,
    starts: np.ndarray,
    pieces: Pieces,
    opens_sentence: np.ndarray,
) -> int:
    """Mark the tokens that open a sentence, drop line feeds and join ( ! ), in place."""
    facts = pieces.facts
    count, has_ended, line_start = 0, False, -1
    for at, piece in enumerate(tokens):
        role = facts[piece].role
        if role == LINE_FEED:
            width = starts[at] - line_start
            is_blank = width == 0 or (width == 1 and text[line_start] == CARRIAGE_RETURN)
            has_ended |= line_start >= 0 and is_blank
            line_start = starts[at] + 1
        elif role == PARAGRAPH:
            has_ended = True
        elif (
            role == CLOSES
            and count >= 2
            and facts[tokens[count - 1]].role == EXCLAIMS
            and facts[tokens[count - 2]].role == OPENS
        ):
            count -= 1
            tokens[count - 1] = pieces.joined[JOINED_SARCASM]
        else:
            tokens[count] = piece
            opens_sentence[count] = has_ended & (role < CLOSES)
            has_ended = (role >= STOPS) | (has_ended & (role >= CLOSES))
            count += 1
    return count


@kernel
def _join_emoticons(
    tokens: np.ndarray, opens_sentence: np.ndarray, pieces: Pieces, follows: np.ndarray
) -> int:
    """Put emoticons that were cut apart together again, in place; return the new count."""
    facts = pieces.facts
    count, joined_to = 0, -1
    for at in range(len(tokens)):
        if at > joined_to:
            token = tokens[at]
            if at + 1 < len(tokens) and follows[facts[token].last, facts[tokens[at + 1]].first]:
                token, joined_to = _find_emoticon(tokens, opens_sentence, at, pieces, follows)
            tokens[count] = token
            count += 1
    return count


@kernel
def _find_emoticon(
    tokens: np.ndarray, opens_sentence: np.ndarray, at: int, pieces: Pieces, follows: np.ndarray
) -> tuple[int, int]:
    """The token that stands at `at` once joined, and the position of its last part.

    An emoticon may start anywhere in a token, but must end where one ends, in the same sentence.
    """
    data, bounds = pieces.data, pieces.bounds
    start, end = bounds[tokens[at]], bounds[tokens[at] + 1]
    earliest = end - 1
    while earliest > start and follows[data[earliest - 1], data[earliest]]:
        earliest -= 1
    for first in range(earliest, end):
        for emoticon in pieces.joined[:JOINED_SARCASM]:
            last, byte, wanted = at, first, bounds[emoticon]
            while data[byte] == data[wanted]:
                byte, wanted = byte + 1, wanted + 1
                ends_token = byte == bounds[tokens[last] + 1]
                if wanted == bounds[emoticon + 1]:
                    if not ends_token:
                        break
                    return (emoticon if first == start else pieces.joined[JOINED_WORD]), last
                if ends_token:
                    last += 1
                    if last == len(tokens) or opens_sentence[last]:
                        break
                    byte = bounds[tokens[last]]
    return tokens[at], at


@step
def _clamp(score: float) -> float:
    return max(-1.0, min(score, 1.0))


@kernel
def _assess(tokens: np.ndarray, facts: np.ndarray, entries: np.ndarray) -> tuple[float, float]:
    """The mean polarity and subjectivity of a text's phrases, as `Sentiment.assessments` has them.

    A phrase is an emoticon, or a known word with the modifiers and negation that lead up to it.
    """
    phrases, polarity_sum, subjectivity_sum = 0, 0.0, 0.0
    polarity, subjectivity, intensity, factor = 0.0, 0.0, 1.0, 1.0
    after_modifier = after_adverb = after_negation = False
    for token in tokens:
        entry = entries[facts[token].entry]
        if not entry.known:
            length = facts[token].length
            after_negation = entry.negates | (after_negation & (length <= 1))
            if after_negation & after_modifier & after_adverb:
                factor, after_negation = NEGATION_FACTOR, False
            else:
                after_modifier &= length <= 2
            if entry.boosts:
                polarity = _clamp(polarity * EXCLAMATION_BOOST)
        if entry.known and after_modifier:
            polarity = _clamp(entry.polarity * intensity)
            subjectivity = _clamp(entry.subjectivity * intensity)
            intensity = entry.intensity
        elif entry.known or entry.mood:
            phrases += 1
            polarity_sum += polarity * factor
            subjectivity_sum += subjectivity
            polarity, subjectivity, intensity = entry.polarity, entry.subjectivity, entry.intensity
            factor = 1.0
        if entry.known:
            if after_negation:
                factor, intensity = NEGATION_FACTOR, 1.0 / intensity
            after_modifier, after_adverb = entry.modifies, entry.adverb
            after_negation = entry.negates
    phrases = max(phrases, 1)
    return (polarity_sum + polarity * factor) / phrases, (subjectivity_sum + subjectivity) / phrases
