"""The tokenizer: it cuts texts into chunks at white space, and chunks into runs."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, kernel, padded, scratch, step, to_numpy
from models_ml.simd import printable_run
from models_ml.text.spellings import Spellings
from models_ml.text.tokens import Tokens

BLANK, LINE_FEED = b" \n"
# A character's role. A link is a mark, except between digits, where it continues the number.
SPACE, LETTER, DIGIT, MARK, LINK = range(5)


def _roles() -> np.ndarray:
    characters = np.arange(0x110000, dtype=np.uint32).view("U1")
    roles = np.where(np.strings.isalpha(characters), np.uint8(LETTER), np.uint8(MARK))
    roles[np.strings.isspace(characters)] = SPACE
    for members, role in [("'’", LETTER), ("0123456789", DIGIT), (".,/:", LINK)]:
        roles[[ord(member) for member in members]] = role
    return roles


ROLES = _roles()


def split_chunks(texts: pa.LargeStringArray, vocabulary: Spellings | None = None) -> Tokens:
    """What stands between white space, and each line feed. A null text has no tokens."""
    return _split(texts, _find_chunks, Spellings() if vocabulary is None else vocabulary)


def split_runs(chunks: pa.LargeStringArray) -> Tokens:
    """Runs of letters and apostrophes, numbers such as 4.5 and 3/5, and single marks."""
    return _split(chunks, _find_runs, Spellings(len(chunks)))


def is_word(tokens: pa.LargeStringArray) -> np.ndarray:
    """Which tokens are runs of letters and apostrophes, not numbers or marks."""
    return to_numpy(pc.utf8_is_alpha(pc.replace_substring(tokens, "'", "a")), False)


def without_accents(words: pa.LargeStringArray) -> pa.LargeStringArray:
    return pc.replace_substring_regex(pc.utf8_normalize(words, "NFD"), "[\u0300-\u036f]", "")


def _split(texts: pa.LargeStringArray, find: Callable[..., None], vocabulary: Spellings) -> Tokens:
    data, bounds = padded(texts)
    offsets = np.zeros(len(texts) + 1, INDEX)
    starts, ends = scratch(len(data), np.int64), scratch(len(data), np.int64)
    find(data, bounds, ROLES, offsets, starts, ends)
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
    roles: np.ndarray,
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
                if roles[point] != SPACE:
                    at += width
                    continue
            starts[count], ends[count] = start, at
            count += at > start
            if at < end and data[at] == LINE_FEED:
                starts[count], ends[count] = at, at + 1
                count += 1
            start = at = at + width
        offsets[text + 1] = count


@kernel
def _find_runs(
    data: np.ndarray,
    bounds: np.ndarray,
    roles: np.ndarray,
    offsets: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
) -> None:
    count = 0
    for chunk in range(len(bounds) - 1):
        at, end, run = bounds[chunk], bounds[chunk + 1], MARK
        while at < end:
            point, width = _decode(data, at)
            role = roles[point]
            if run == DIGIT and role == LINK and at + 1 < end and roles[data[at + 1]] == DIGIT:
                role = DIGIT
            if role != run or role not in (LETTER, DIGIT):
                starts[count] = at
                count += 1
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
