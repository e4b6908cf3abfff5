"""Porter's stemmer as NLTK has it, compiled, for words of the letters a to z.

A large corpus has millions of distinct words, most of them misspellings. NLTK would spend longer on
those, holding the GIL, than all the rest of scoring takes.
"""

import nltk  # as a whole: two threads that import parts of it can deadlock
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import as_strings, from_bytes, kernel, step, to_bytes

IRREGULAR = nltk.PorterStemmer().pool
RULE = np.dtype([(name, np.int64) for name in ("ending", "mask", "drop", "new", "least_measure")])


def _pack(letters: str) -> int:
    """Up to seven letters as one number, the last letter lowest."""
    return int.from_bytes(letters.encode())


def _rules(least_measure: int, rules: str) -> np.ndarray:
    """In "l|ogi>og", the ending "logi" has "ogi" replaced by "og", and the "l" is of the stem."""
    rows = []
    for rule in rules.split():
        ending, _, new = rule.partition(">")
        letters, drop = ending.replace("|", ""), len(ending.split("|")[-1])
        rows.append(
            (_pack(letters), 256 ** len(letters) - 1, drop, _pack(new[::-1]), least_measure)
        )
    return np.array(rows, RULE)


PLURALS = _rules(0, "sses>ss ies>i ss>ss s")
STEPS_2_TO_4 = (
    _rules(1, "alli>al"),
    _rules(
        1,
        """ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous
        ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al
        iviti>ive biliti>ble fulli>ful l|ogi>og""",
    ),
    _rules(1, "icate>ic ative alize>al iciti>ic ical>ic ful ness"),
    _rules(
        2, "al ance ence er ic able ible ant ement ment ent s|ion t|ion ou ism ate iti ous ive ize"
    ),
)
IES, IED, EED, ED, ING, LL = map(_pack, ["ies", "ied", "eed", "ed", "ing", "ll"])
TAKE_AN_E = tuple(map(_pack, ["at", "bl", "iz"]))
VOWELS, STAY_DOUBLED, NO_SHORT_END = tuple(b"aeiou"), tuple(b"lsz"), tuple(b"wxy")
LETTER_E, LETTER_I, LETTER_Y = b"eiy"


def porter_stems(words: pa.LargeStringArray) -> pa.LargeStringArray:
    data, bounds = to_bytes(words)
    stems, stem_bounds = np.empty(len(data), np.uint8), np.zeros_like(bounds)
    _stem_all(data, bounds, STEPS_2_TO_4, stems, stem_bounds)
    irregular = as_strings([*IRREGULAR.values()]).take(pc.index_in(words, as_strings([*IRREGULAR])))
    return pc.coalesce(irregular, from_bytes(stems, stem_bounds))


@kernel
def _stem_all(
    data: np.ndarray, bounds: np.ndarray, steps: tuple, stems: np.ndarray, stem_bounds: np.ndarray
) -> None:
    """Each word is copied to where its stem goes, and cut down there. `end` is its length."""
    for index in range(len(bounds) - 1):
        word, end = stems[stem_bounds[index] :], bounds[index + 1] - bounds[index]
        for at in range(end):
            word[at] = data[bounds[index] + at]
        if end > 2:
            end = _step_1(word, end)
            for rules in steps:
                end = _apply(word, end, rules)
            end = _step_5(word, end)
        stem_bounds[index + 1] = stem_bounds[index] + end


@kernel
def _step_1(word: np.ndarray, end: int) -> int:
    """Remove plurals, -ed and -ing, mend what is left, and turn a last y into i."""
    end = 3 if end == 4 and _last(word, end, 3) == IES else _apply(word, end, PLURALS)
    stem = end - (3 if _last(word, end, 3) == ING else 2 if _last(word, end, 2) == ED else 0)
    if _last(word, end, 3) == IED:
        end -= 1 if end == 4 else 2
    elif _last(word, end, 3) == EED:
        end -= _measure(word, end - 3) > 0
    elif stem < end and (_measure(word, stem) > 0 or (stem > 0 and _is_vowel(word, stem - 1))):
        end = stem
        if end > 1 and word[end - 1] == word[end - 2] and not _is_vowel(word, end - 1):
            end -= word[end - 1] not in STAY_DOUBLED
        elif _last(word, end, 2) in TAKE_AN_E or _is_short(word, end):
            word[end] = LETTER_E
            end += 1
    if end > 2 and word[end - 1] == LETTER_Y and not _is_vowel(word, end - 2):
        word[end - 1] = LETTER_I
    return end


@kernel
def _step_5(word: np.ndarray, end: int) -> int:
    """Remove a last e, and one of two last l's."""
    if word[end - 1] == LETTER_E and _measure(word, end - 1) > 0 and not _is_short(word, end - 1):
        end -= 1
    return end - (_last(word, end, 2) == LL and _measure(word, end - 1) > 1)


@kernel
def _apply(word: np.ndarray, end: int, rules: np.ndarray) -> int:
    """Apply the first rule whose ending fits, if the stem is long enough for it."""
    letters = _last(word, end, 7)
    for rule in rules:
        if letters & rule.mask == rule.ending:
            if _measure(word, end - rule.drop) >= rule.least_measure:
                end, new = end - rule.drop, rule.new
                while new:
                    word[end] = new & 0xFF
                    end, new = end + 1, new >> 8
            break
    return end


@step
def _last(word: np.ndarray, end: int, count: int) -> int:
    letters = 0
    for at in range(max(end - count, 0), end):
        letters = letters << 8 | word[at]
    return letters


@kernel
def _measure(word: np.ndarray, end: int) -> int:
    """How many times a consonant follows a vowel."""
    count, after_vowel = 0, False
    for at in range(end):
        is_vowel = word[at] in VOWELS or (word[at] == LETTER_Y and at > 0 and not after_vowel)
        count += after_vowel and not is_vowel
        after_vowel = is_vowel
    return count


@kernel
def _is_vowel(word: np.ndarray, at: int) -> bool:
    """A y is a vowel after a consonant."""
    is_opposite = False
    while at > 0 and word[at] == LETTER_Y:
        at, is_opposite = at - 1, not is_opposite
    return (word[at] in VOWELS) != is_opposite


@kernel
def _is_short(word: np.ndarray, end: int) -> bool:
    """Whether a stem is one short syllable, as "hop" and "at" are."""
    if _measure(word, end) != 1 or _is_vowel(word, end - 1) or not _is_vowel(word, end - 2):
        return False
    return end == 2 or not (_is_vowel(word, end - 3) or word[end - 1] in NO_SHORT_END)
