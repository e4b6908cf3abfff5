"""The tokenizer: it cuts texts into chunks at white space, and chunks into runs."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, as_strings, kernel, padded, scratch, step, to_numpy
from models_ml.simd import printable_run
from models_ml.text.keys import SEED, add_byte, string_keys
from models_ml.text.spellings import Spellings
from models_ml.text.tokens import Tokens

BLANK, LINE_FEED = b" \n"
APOSTROPHE, CURLY_APOSTROPHE = map(ord, "'’")
LOWER_CASE_BIT = 0x20
# A character's role. A link is a mark, except between digits, where it continues the number. A
# syllable stands alone, but for the leading vowel before it and what combines with it.
SPACE, LETTER, DIGIT, MARK, LINK, SYLLABLE, LEADING, COMBINING = range(8)
# Scripts without spaces between words, and Korean, whose words carry their grammar as suffixes.
SYLLABLE_RANGES = {
    "Thai and Lao": (0x0E00, 0x0F00),
    "Myanmar": (0x1000, 0x10A0),
    "Khmer": (0x1780, 0x1800),
    "kana": (0x3005, 0x3100),
    "Han": (0x3400, 0xA000),
    "Hangul": (0xAC00, 0xD7A4),
    "half-width kana": (0xFF66, 0xFFA0),
    "rare Han": (0x20000, 0x32400),
}
LEADING_VOWELS, FOLLOWING_VOWELS = "เแโใไເແໂໃໄ", "ะาำະາຳ"
# French and Italian words that lose their vowel to the next word's.
ELISIONS = [
    *["c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "puisqu", "quelqu"],
    *["all", "dall", "dell", "nell", "sull", "un", "nessun", "quest", "quell"],
]
# The first bytes of vowels, with an accent or without, and of the silent h.
OPENS_WITH_VOWEL = np.isin(np.arange(256), [char.encode()[0] for char in "aehiouyAEHIOUYéœ"])


class RunRules(NamedTuple):
    """Each character's role, and the keys of the elided words."""

    roles: np.ndarray
    elisions: np.ndarray


def _plain_rules() -> RunRules:
    characters = np.arange(0x110000, dtype=np.uint32).view("U1")
    roles = np.where(np.strings.isalpha(characters), np.uint8(LETTER), np.uint8(MARK))
    roles[np.strings.isspace(characters)] = SPACE
    for members, role in [("'’", LETTER), ("0123456789", DIGIT), (".,/:", LINK)]:
        roles[[ord(member) for member in members]] = role
    return RunRules(roles, string_keys(as_strings([])))


def _word_rules() -> RunRules:
    roles = PLAIN_RULES.roles.copy()
    for first, end in SYLLABLE_RANGES.values():
        roles[first:end][roles[first:end] == LETTER] = SYLLABLE
    # The combining marks of living scripts lie below the kana's end.
    roles[[at for at in range(0x3100) if unicodedata.category(chr(at)) in ("Mn", "Mc")]] = COMBINING
    for members, role in [(LEADING_VOWELS, LEADING), (FOLLOWING_VOWELS, COMBINING)]:
        roles[[ord(member) for member in members]] = role
    return RunRules(roles, string_keys(as_strings(ELISIONS)))


PLAIN_RULES = _plain_rules()
WORD_RULES = _word_rules()


def split_chunks(texts: pa.LargeStringArray, vocabulary: Spellings | None = None) -> Tokens:
    """What stands between white space, and each line feed. A null text has no tokens."""
    vocabulary = Spellings() if vocabulary is None else vocabulary
    return _split(texts, _find_chunks, PLAIN_RULES, vocabulary)


def split_runs(chunks: pa.LargeStringArray, rules: RunRules) -> Tokens:
    """Runs of letters and apostrophes, numbers such as 4.5 and 3/5, and single marks.

    `WORD_RULES` also part syllables and elided words, and leave a letter its combining marks.
    """
    return _split(chunks, _find_runs, rules, Spellings(len(chunks)))


def is_word(tokens: pa.LargeStringArray) -> np.ndarray:
    """Which tokens are runs of letters and apostrophes, not numbers or marks."""
    found = to_numpy(pc.utf8_is_alpha(pc.replace_substring(tokens, "'", "a")), False)
    others = np.flatnonzero(~found & ~to_numpy(pc.string_is_ascii(tokens), True))
    if len(others):
        found[others] = pc.match_substring_regex(tokens.take(others), r"^\pL[\pL\pM']*$")
    return found


def without_accents(words: pa.LargeStringArray) -> pa.LargeStringArray:
    return pc.replace_substring_regex(pc.utf8_normalize(words, "NFD"), "[\u0300-\u036f]", "")


def _split(
    texts: pa.LargeStringArray, find: Callable[..., None], rules: RunRules, vocabulary: Spellings
) -> Tokens:
    data, bounds = padded(texts)
    offsets = np.zeros(len(texts) + 1, INDEX)
    starts, ends = scratch(len(data), np.int64), scratch(len(data), np.int64)
    find(data, bounds, rules, offsets, starts, ends)
    starts, ends = starts[: offsets[-1]], ends[: offsets[-1]]
    ids = vocabulary.add_spans(data, starts, ends)
    places = scratch(len(ids), INDEX)
    _count_from_texts(bounds, offsets, starts, places)
    return Tokens(offsets, ids, places, vocabulary)


@step
def _decode(data: np.ndarray, at: int) -> tuple[np.int64, int]:
    """The code point of the UTF-8 character at `at`, and its width in bytes."""
    lead = np.int64(data[at])
    if lead < 0x80:
        return lead, 1
    width = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    point = lead & (0x7F >> width)
    for following in range(at + 1, at + width):
        point = point << 6 | data[following] & 0x3F
    return point, width


@kernel
def _find_chunks(
    data: np.ndarray,
    bounds: np.ndarray,
    rules: RunRules,
    offsets: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
) -> None:
    count = 0
    for text in range(len(bounds) - 1):
        start, at, end = bounds[text], bounds[text], bounds[text + 1]
        while start < end:
            at, width = min(at + printable_run(data, at), end), 1
            if at < end and data[at] != BLANK:
                point, width = _decode(data, at)
                if rules.roles[point] != SPACE:
                    at += width
                    continue
            starts[count], ends[count] = start, at
            count += at > start
            if at < end and data[at] == LINE_FEED:
                starts[count], ends[count] = at, at + 1
                count += 1
            start = at = at + width
        offsets[text + 1] = count


@step
def _continues(run: int, role: int) -> bool:
    return (run == role and role in (LETTER, DIGIT)) or (run == LEADING and role == SYLLABLE)


@step
def _is_elided(data: np.ndarray, start: int, end: int, elisions: np.ndarray) -> bool:
    key = SEED
    for at in range(start, end):
        key = add_byte(key, data[at] | LOWER_CASE_BIT)
    is_listed = False
    for elision in elisions:
        is_listed |= elision == key
    return is_listed


@kernel
def _find_runs(
    data: np.ndarray,
    bounds: np.ndarray,
    rules: RunRules,
    offsets: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
) -> None:
    count, roles = 0, rules.roles
    for chunk in range(len(bounds) - 1):
        at, end, run = bounds[chunk], bounds[chunk + 1], MARK
        while at < end:
            point, width = _decode(data, at)
            role = roles[point]
            if run == DIGIT and role == LINK and at + 1 < end and roles[data[at + 1]] == DIGIT:
                role = DIGIT
            if role == COMBINING and run in (LETTER, SYLLABLE):
                role = run
            elif not _continues(run, role):
                starts[count] = at
                count += 1
            if point in (APOSTROPHE, CURLY_APOSTROPHE) and OPENS_WITH_VOWEL[data[at + width]]:
                role = MARK if _is_elided(data, starts[count - 1], at, rules.elisions) else role
            at, run = at + width, role
            ends[count - 1] = at
        offsets[chunk + 1] = count


@kernel
def _count_from_texts(
    bounds: np.ndarray, offsets: np.ndarray, starts: np.ndarray, places: np.ndarray
) -> None:
    for text in range(len(bounds) - 1):
        first = bounds[text]
        for token in range(offsets[text], offsets[text + 1]):
            places[token] = starts[token] - first
