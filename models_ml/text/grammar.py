"""What a word does in its text's language: "no" negates in Spanish, but not in Portuguese."""

import functools
import tomllib

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import stopwordsiso

from models_ml.compiled import as_strings, kernel, scratch, to_numpy
from models_ml.text.keys import MISSING, KeyIndex, string_keys
from models_ml.text.languages import CODES
from models_ml.text.tokens import Tokens
from models_ml.text.word_lists import STOP_WORDS, read_text

# A word's classes are bits, and it may have several: most negators are stop words too.
STOP_WORD, NEGATOR, CONTRAST, AND, OR, CAUSE = CLASSES = [1 << bit for bit in range(6)]
NAMES = {NEGATOR: "negator", CONTRAST: "contrast", AND: "and", OR: "or", CAUSE: "cause"}
GRAMMARS = tomllib.loads(read_text("grammar.toml"))
# Where stopwordsiso names a language otherwise.
STOP_LIST_CODES = {"fil": "tl", "nb": "no", "sh": "hr"}


def words_of(code: str | None, word_class: int) -> frozenset[str]:
    """A language's words of one class. A text of untold language is read as English."""
    code = code or "en"
    if word_class != STOP_WORD:
        return frozenset(GRAMMARS.get(code, {}).get(NAMES[word_class], "").split())
    if code == "en":
        return STOP_WORDS
    return frozenset(stopwordsiso.stopwords(STOP_LIST_CODES.get(code, code)))


def classify_words(words: Tokens, languages: np.ndarray) -> np.ndarray:
    """Each token's classes."""
    grammar, classes = _grammar(), scratch(len(words.ids), np.uint8)
    columns = words.vocabulary.each(grammar.columns)
    _classify(words.offsets, words.ids, columns, languages, grammar.classes, classes)
    return classes


class _Grammar:
    """`classes[language, column]` has a column for each listed word, and a last for the others."""

    def __init__(self) -> None:
        self._index = KeyIndex()
        lists = [
            (language, word_class, self._index.add(string_keys(as_strings(sorted(words))))[0])
            for language, code in enumerate(CODES)
            for word_class in CLASSES
            if (words := words_of(code, word_class))
        ]
        self.classes = np.zeros((len(CODES), self._index.size + 1), np.uint8)
        for language, word_class, columns in lists:
            self.classes[language, columns] |= word_class
        [self._contraction] = self._find(as_strings(["not"]))

    def columns(self, words: pa.LargeStringArray) -> np.ndarray:
        columns = self._find(words)
        columns[to_numpy(pc.ends_with(words, "n't"), False)] = self._contraction
        return np.where(columns == MISSING, self._index.size, columns).astype(np.uint16)

    def _find(self, words: pa.LargeStringArray) -> np.ndarray:
        return self._index.find(string_keys(words)).copy()


_grammar = functools.cache(_Grammar)


@kernel
def _classify(
    offsets: np.ndarray,
    ids: np.ndarray,
    columns: np.ndarray,
    languages: np.ndarray,
    by_language: np.ndarray,
    classes: np.ndarray,
) -> None:
    for text, language in enumerate(languages):
        own = by_language[language]
        for token in range(offsets[text], offsets[text + 1]):
            classes[token] = own[columns[ids[token]]]
