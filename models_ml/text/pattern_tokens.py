"""Cut chunks into the pieces that TextBlob's `find_tokens` makes of them.

TextBlob sets quotes apart, parts "n't" from its verb, and peels punctuation off both ends of what
remains. It leaves an abbreviation its period.
"""

from dataclasses import replace

import numpy as np
import pyarrow as pa
from textblob import _text as pattern

from models_ml.compiled import INDEX, as_strings, from_bytes, kernel, step, to_bytes
from models_ml.text.keys import SEED, add_byte, string_keys
from models_ml.text.tokens import Tokens, as_tokens

PERIOD, APOSTROPHE, QUOTE = b".'\""
LETTER_N, LETTER_T = b"nt"
# The curly quotes ‘ ’ “ ” are these two bytes and then one of four.
CURLY_LEAD, CURLY_MIDDLE = "“".encode()[:2]


def _byte_set(members: bytes) -> np.ndarray:
    return np.isin(np.arange(256), list(members))


def _bytes_where(template: str, abbreviation: str) -> np.ndarray:
    """The ASCII characters that complete `template` to match one of TextBlob's expressions."""
    expression = getattr(pattern, abbreviation)
    return _byte_set(bytes(b for b in range(128) if expression.match(template.format(chr(b)))))


IS_PUNCTUATION = _byte_set(pattern.PUNCTUATION.replace(".", "").encode())
ENDS_CURLY_QUOTE = _byte_set("‘’“”".encode()[2::3])
IS_INITIAL = _bytes_where("{}.", "RE_ABBR2")
STARTS_TITLE = _bytes_where("{}r.", "RE_ABBR3")
CONTINUES_TITLE = _bytes_where("M{}.", "RE_ABBR3")
ABBREVIATIONS = string_keys(as_strings(list(pattern.ABBREVIATIONS)))


def cut_into_pieces(chunks: pa.LargeStringArray) -> Tokens:
    """Each chunk's pieces. All of them are said to start where their chunk does."""
    data, bounds = to_bytes(chunks)
    is_bound = np.zeros(len(data) + 1, np.bool_)
    is_bound[bounds] = True
    cuts = is_bound.copy()
    _cut(data, bounds, ABBREVIATIONS, cuts)
    edges = np.flatnonzero(cuts)
    offsets = np.flatnonzero(is_bound[edges]).astype(INDEX)
    return replace(as_tokens(from_bytes(data, edges)), offsets=offsets)


@kernel
def _cut(data: np.ndarray, bounds: np.ndarray, abbreviations: np.ndarray, cuts: np.ndarray) -> None:
    for chunk in range(len(bounds) - 1):
        start, end = bounds[chunk], bounds[chunk + 1]
        for at in range(start, end):
            if data[at] == APOSTROPHE or data[at] == QUOTE:
                cuts[at] = cuts[at + 1] = True
                is_between = data[at] == APOSTROPHE and start < at < end - 1
                if is_between and data[at - 1] == LETTER_N and data[at + 1] == LETTER_T:
                    cuts[at - 1] = True
            elif (
                data[at] == CURLY_LEAD
                and data[at + 1] == CURLY_MIDDLE
                and ENDS_CURLY_QUOTE[data[at + 2]]
            ):
                cuts[at] = cuts[at + 3] = True
    start = 0
    for end in range(1, len(cuts)):
        if cuts[end]:
            _peel(data, start, end, abbreviations, cuts)
            start = end


@step
def _peel(
    data: np.ndarray, start: int, end: int, abbreviations: np.ndarray, cuts: np.ndarray
) -> None:
    """Cut punctuation off both ends. Three or more periods come off as one piece."""
    while start < end and IS_PUNCTUATION[data[start]]:
        start += 1
        cuts[start] = True
    while start < end:
        periods = 0
        while start < end - periods and data[end - periods - 1] == PERIOD:
            periods += 1
        if periods >= 3:
            end -= periods
        elif IS_PUNCTUATION[data[end - 1]] or (
            periods and not _is_abbreviation(data[start:end], abbreviations)
        ):
            end -= 1
        else:
            break
        cuts[end] = True


@kernel
def _is_abbreviation(word: np.ndarray, abbreviations: np.ndarray) -> bool:
    """Whether a word that ends in a period is listed, is initials (U.S.) or is a title (Mrs.)."""
    is_initials = len(word) % 2 == 0
    is_title = len(word) > 2 and STARTS_TITLE[word[0]]
    key = SEED
    for at in range(len(word)):
        key = add_byte(key, word[at])
        is_initials &= word[at] == PERIOD if at % 2 else IS_INITIAL[word[at]]
        is_title &= at == 0 or at == len(word) - 1 or CONTINUES_TITLE[word[at]]
    is_listed = False
    for abbreviation in abbreviations:
        is_listed |= abbreviation == key
    return is_listed or is_initials or is_title
