"""Tell each text's language, by Naive Bayes over the word frequencies that wordfreq ships.

Every figure here is a common logarithm in tenths, as Zipf frequencies are: a word of 60 makes up a
thousandth of its language, and odds of 20 are a hundred to one.
"""

import functools
import gzip
import itertools
from importlib import metadata
from pathlib import Path

import msgpack
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, as_strings, kernel, step, to_numpy
from models_ml.text.keys import MISSING, KeyIndex, string_keys
from models_ml.text.tokenizer import is_word, without_accents
from models_ml.text.tokens import Tokens

# Languages that share a script are told apart by their words. The usual ones are read deeper.
USUAL = ["en", "de", "es", "fr", "it", "nl", "pt"]
OTHERS = [
    *["ca", "cs", "da", "fi", "fil", "hu", "id", "is", "lt", "lv", "nb", "pl", "ro", "sh", "sk"],
    *["sl", "sv", "tr", "vi", "ru", "bg", "mk", "uk", "ar", "fa", "ur"],
]
RAREST_IF_USUAL, RAREST = 33, 42
# The frequency of a word that a language's list lacks.
UNLISTED = 25
# The frequencies of a word that no list has, by its script.
SCRIPTS = {
    "Han": {"zh": 50, "ja": 47},
    "Hiragana": {"ja": 70},
    "Katakana": {"ja": 70},
    "Cyrillic": dict.fromkeys(["ru", "bg", "mk", "uk"], 45),
    "Arabic": dict.fromkeys(["ar", "fa", "ur"], 45),
    "Hangul": {"ko": 55},
    "Thai": {"th": 55},
    "Greek": {"el": 55},
    "Hebrew": {"he": 55},
    "Devanagari": {"hi": 55},
    "Bengali": {"bn": 55},
    "Tamil": {"ta": 55},
}
# "und" is any other language. It finds every word as likely as the next.
IN_ANY_OTHER = 35
CODES = [None, *dict.fromkeys(itertools.chain(USUAL, OTHERS, *SCRIPTS.values())), "und"]
UNTOLD, ENGLISH = 0, 1
# The odds against a language before a word is read, beside English.
ODDS_AGAINST = dict.fromkeys(CODES[1:], 25) | dict.fromkeys([*USUAL, "ru", "ar"], 10)
ODDS_AGAINST |= dict.fromkeys(["zh", "ja", "ko", "th", "el", "he", "hi", "bn", "ta"], 10)
ODDS_AGAINST |= {"en": 0, "und": 40}
# The odds against a word's being typed without its accents.
ODDS_AGAINST_NO_ACCENTS = 8
# The odds of the likeliest other language against English, between which a text's is untold.
CLEARLY_ENGLISH, CLEARLY_FOREIGN = -13, 8
# A long text is judged by at least this many words, spread evenly over it.
ENOUGH_WORDS = 24
# The row of `_WordLists.frequencies` for numbers and marks.
NO_WORD = 0


def detect_languages(words: Tokens) -> np.ndarray:
    """Each text's place in `CODES`."""
    lists = _word_lists()
    odds = np.zeros((len(words), len(CODES)), np.int16)
    rows, sample = words.vocabulary.each(lists.rows), np.empty(3 * ENOUGH_WORDS, INDEX)
    _add_odds(words.offsets, words.ids, rows, lists.frequencies, lists.best_leads, sample, odds)
    odds -= np.array([ODDS_AGAINST.get(code, 0) for code in CODES], np.int16)
    odds[:, : ENGLISH + 1] = np.iinfo(odds.dtype).min
    lead = odds.max(axis=1)
    cases = [lead <= CLEARLY_ENGLISH, lead >= CLEARLY_FOREIGN]
    return np.select(cases, [ENGLISH, odds.argmax(axis=1)], UNTOLD).astype(np.uint8)


def is_foreign(languages: np.ndarray) -> np.ndarray:
    """Which texts are clearly not English."""
    return languages > ENGLISH


def language_codes(languages: np.ndarray) -> pa.Array:
    return pa.array(CODES, pa.string()).take(languages)


class _WordLists:
    """`frequencies[row, language]`, with rows for no word, unlisted words, and each listed word."""

    UNLISTED_ROW, FIRST_SCRIPT, FIRST_LISTED = 1, 2, 2 + len(SCRIPTS)

    def __init__(self) -> None:
        words, frequencies = zip(*map(_frequent_words, USUAL + OTHERS), strict=True)
        self._index = KeyIndex(sum(map(len, words)) // 2)
        numbers, _ = self._index.add(string_keys(pa.concat_arrays(words)))
        languages = ENGLISH + np.arange(len(words)).repeat([len(each) for each in words])

        shape = (self.FIRST_LISTED + self._index.size, len(CODES))
        self.frequencies = np.full(shape, UNLISTED, np.int8)
        self.frequencies[:, CODES.index("und")] = IN_ANY_OTHER
        cells = (self.FIRST_LISTED + numbers) * len(CODES) + languages
        np.maximum.at(self.frequencies.ravel(), cells, np.concatenate(frequencies))
        for row, by_code in enumerate(SCRIPTS.values(), self.FIRST_SCRIPT):
            self.frequencies[row, [CODES.index(code) for code in by_code]] = [*by_code.values()]
        best = self.frequencies[:, ENGLISH + 1 :].max(axis=1)
        self.best_leads = best - self.frequencies[:, ENGLISH]

    def rows(self, tokens: pa.LargeStringArray) -> np.ndarray:
        # The lists spell "groß" as "gross".
        numbers = self._index.find(string_keys(pc.replace_substring(tokens, "ß", "ss")))
        rows = np.where(numbers == MISSING, self.UNLISTED_ROW, self.FIRST_LISTED + numbers)
        others = np.flatnonzero((numbers == MISSING) & ~to_numpy(pc.string_is_ascii(tokens), True))
        unlisted = tokens.take(others)
        for row, script in enumerate(SCRIPTS, self.FIRST_SCRIPT):
            is_in_script = pc.match_substring_regex(unlisted, rf"^\p{{{script}}}")
            rows[others[to_numpy(is_in_script, False)]] = row
        return np.where(is_word(tokens), rows, NO_WORD).astype(np.uint32)


_word_lists = functools.cache(_WordLists)


@functools.cache
def _data_folder() -> Path:
    """wordfreq is not imported, which would take as long as reading the lists."""
    return Path(str(metadata.distribution("wordfreq").locate_file("wordfreq/data")))


def _frequent_words(code: str) -> tuple[pa.LargeStringArray, np.ndarray]:
    """The head of a language's list, and its frequencies. wordfreq's own reader takes it whole.

    The file is an array of a header and then the words of each frequency, from Zipf 9 downwards
    in steps of a hundredth.
    """
    rarest = RAREST_IF_USUAL if code in USUAL else RAREST
    with gzip.open(_data_folder() / f"small_{code}.msgpack.gz") as file:
        unpacker = msgpack.Unpacker(file, read_size=16_384)
        unpacker.read_array_header()
        _, *groups = itertools.islice(unpacker, 2 + 900 - 10 * rarest)
    words = as_strings(list(itertools.chain.from_iterable(groups)))
    by_group = ((900 - np.arange(len(groups))) // 10).astype(np.int8)
    frequencies = by_group.repeat([len(group) for group in groups])
    if code not in USUAL:
        return words, frequencies
    has_accents = ~to_numpy(pc.string_is_ascii(words), True)
    return (
        pa.concat_arrays([words, without_accents(words.filter(has_accents))]),
        np.append(frequencies, frequencies[has_accents] - ODDS_AGAINST_NO_ACCENTS),
    )


@step
def _sample_words(ids: np.ndarray, rows: np.ndarray, sample: np.ndarray) -> int:
    """Put the rows of enough of a text's words in `sample`, and return their number."""
    stride, count = 1 + len(ids) // (2 * ENOUGH_WORDS), 0
    for start in range(stride):
        for token in range(start, len(ids), stride):
            sample[count] = rows[ids[token]]
            count += sample[count] != NO_WORD
        if count >= ENOUGH_WORDS:
            break
    return count


@step
def _evidence(lead: int) -> int:
    """What speaks for English counts twice, as English reviews name foreign dishes and places."""
    return lead + min(lead, 0)


@kernel
def _add_odds(
    offsets: np.ndarray,
    ids: np.ndarray,
    rows: np.ndarray,
    frequencies: np.ndarray,
    best_leads: np.ndarray,
    sample: np.ndarray,
    odds: np.ndarray,
) -> None:
    """Each language's odds against English.

    Most texts are clearly English even if each word goes to its best other language. They get
    that bound, which spares them the large table.
    """
    for text in range(len(odds)):
        count = _sample_words(ids[offsets[text] : offsets[text + 1]], rows, sample)
        bound = 0
        for row in sample[:count]:
            bound += _evidence(best_leads[row])
        if bound <= CLEARLY_ENGLISH:
            odds[text] = bound
            continue
        for row in sample[:count]:
            english = frequencies[row, ENGLISH]
            for language in range(odds.shape[1]):
                odds[text, language] += _evidence(frequencies[row, language] - english)
