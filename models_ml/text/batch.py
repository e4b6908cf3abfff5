"""A batch of texts, tokenized once for every scorer that reads it."""

import threading
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import as_strings, to_numpy
from models_ml.engine import BATCH_ROWS
from models_ml.parallel import lazy
from models_ml.text.grammar import classify_words
from models_ml.text.languages import detect_languages
from models_ml.text.spellings import Spellings, one_of
from models_ml.text.tokenizer import PLAIN_RULES, WORD_RULES, is_word, split_chunks, split_runs
from models_ml.text.tokens import Tokens
from models_ml.text.word_lists import STOP_WORDS

LINE_BREAK = "¶"
# Chinese has no spaces, so its chunks are whole paragraphs.
MOST_CHUNKS, MOST_BYTES = 900_000, 20_000_000
WIDE_MARKS = dict(zip("。｡！？，、；：（）", "..!?,,;:()", strict=True))
_is_stop_word = one_of(STOP_WORDS)


class TextBatch:
    """Each view of the texts is worked out when it is first asked for."""

    def __init__(
        self, texts: pa.Array | pa.ChunkedArray | list[str], known: Spellings | None = None
    ) -> None:
        self.texts = as_strings(texts)
        self.is_null = to_numpy(self.texts.is_null(), True)
        self._known = known

    @lazy
    def chunks(self) -> Tokens:
        """What stands between white space, as written, and each line feed."""
        return split_chunks(self.texts, self._known)

    @lazy
    def words(self) -> Tokens:
        """Words in lower case, numbers, single marks, and `LINE_BREAK` for each line feed.

        A word keeps the apostrophes inside it, straightened: "didn't". An elided word stands apart,
        without its own: "l", "accueil". In Chinese, Japanese, Korean and Thai, each syllable is a
        word, since pairs of them serve as well as a dictionary's words.
        """
        return self.chunks.rewrite(_words)

    @lazy
    def plain_words(self) -> Tokens:
        """Like `words`, with every text cut as English is."""
        return self.chunks.rewrite(_plain_words)

    @lazy
    def languages(self) -> np.ndarray:
        """Each text's place in `languages.CODES`."""
        return detect_languages(self.words)

    @lazy
    def word_classes(self) -> np.ndarray:
        """For each token of `words`, its classes in its text's language, as `grammar`'s bits."""
        return classify_words(self.words, self.languages)

    @lazy
    def word_counts(self) -> np.ndarray:
        """How many runs of letters and apostrophes are not NLTK stop words."""
        return self.chunks.total(_count_words).astype(np.int32)


class TextStream(threading.local):
    """Makes batches that share a vocabulary, so that each thread studies a token only once.

    A batch stays on its thread. The vocabulary is dropped when it is full, which bounds memory.
    """

    def __init__(self) -> None:
        self._known = Spellings()

    def batch(self, texts: pa.Array | pa.ChunkedArray | list[str]) -> TextBatch:
        if len(self._known) > MOST_CHUNKS or self._known.strings.nbytes > MOST_BYTES:
            self._known = Spellings()
        return TextBatch(texts, self._known)


def in_batches(texts: pa.Array | pa.ChunkedArray) -> Iterator[TextBatch]:
    """Always at least one batch, though it may be empty."""
    for start in range(0, max(len(texts), 1), BATCH_ROWS):
        yield TextBatch(texts[start : start + BATCH_ROWS])


def _lowered(runs: pa.LargeStringArray) -> pa.LargeStringArray:
    return pc.replace_substring(pc.utf8_lower(runs), "’", "'")


def _spell_plainly(runs: pa.LargeStringArray) -> pa.LargeStringArray:
    return pc.replace_substring(pc.utf8_trim(_lowered(runs), "'"), "\n", LINE_BREAK)


def _spell(runs: pa.LargeStringArray) -> pa.LargeStringArray:
    """An accent gives the same word whether it is stored with its letter or after it."""
    wide_marks = pc.index_in(runs, as_strings(list(WIDE_MARKS)))
    narrow_marks = as_strings(list(WIDE_MARKS.values())).take(wide_marks)
    return pc.coalesce(narrow_marks, pc.utf8_normalize(_spell_plainly(runs), "NFC"))


def _words(chunks: pa.LargeStringArray) -> Tokens:
    return split_runs(chunks, WORD_RULES).respell(_spell)


def _plain_words(chunks: pa.LargeStringArray) -> Tokens:
    return split_runs(chunks, PLAIN_RULES).respell(_spell_plainly)


def _count_words(chunks: pa.LargeStringArray) -> np.ndarray:
    def counts(runs: pa.LargeStringArray) -> np.ndarray:
        lowered = _lowered(runs)
        return is_word(lowered) & ~_is_stop_word(lowered)

    return split_runs(chunks, PLAIN_RULES).total(counts).astype(np.int32)
