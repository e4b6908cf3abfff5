"""What the star model sees of a text: its words and pairs of words, with negation marked.

Outside English, it also sees their stems and pairs of stems.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, kernel, scratch, step
from models_ml.text.batch import LINE_BREAK, TextBatch
from models_ml.text.grammar import AND, CAUSE, CONTRAST, NEGATOR
from models_ml.text.ngrams import Terms
from models_ml.text.spellings import one_of
from models_ml.text.stems import Stems, find_stems
from models_ml.text.tokens import Tokens, as_tokens

NEGATED = "~"
NEGATION_REACH = 5
CONJUNCTION = AND | CAUSE | CONTRAST
is_clause_mark = one_of([*".,;:!?()-", LINE_BREAK])
# A stemmed text has each word twice. Smaller values hold its weights closer to the lexicon's.
STEMMED_SCALE = 0.4
# People give their verdict first and last, so a token near either end counts for more.
LAST_FADE = 63
FADE = np.exp(-np.arange(LAST_FADE + 1) / 8).astype(np.float32)
OPENING, CLOSING = np.float32(0.8), np.float32(0.4)


class Rows(NamedTuple):
    """A sparse matrix: row i has `terms` and `values` from `offsets[i]` to `offsets[i + 1]`."""

    offsets: np.ndarray
    terms: np.ndarray
    values: np.ndarray


class Found(NamedTuple):
    """The result of `Terms.find`, with the offsets of the tokens that it is for."""

    offsets: np.ndarray
    terms: tuple[np.ndarray, ...]


class Features(NamedTuple):
    words: Tokens
    stems: Stems

    def find(self, terms: Terms) -> tuple[Found, Found]:
        words, stems = self.words, self.stems.tokens
        return Found(words.offsets, terms.find(words)), Found(stems.offsets, terms.find(stems))


def features_of(batch: TextBatch) -> Features:
    words = mark_negation(batch.words, batch.word_classes)
    return Features(words, find_stems(words, batch.languages))


def mark_negation(words: Tokens, classes: np.ndarray) -> Tokens:
    """Put `NEGATED` before the tokens that follow a negation in its clause: not ~very ~good."""
    forms = words.parts(_both_forms)
    ids = scratch(len(words.ids), INDEX)
    _mark(words.offsets, words.ids, classes, words.vocabulary.each(is_clause_mark), forms.ids, ids)
    return Tokens(words.offsets, ids, words.starts, forms.vocabulary)


def _both_forms(words: pa.LargeStringArray) -> Tokens:
    forms = pa.concat_arrays([words, pc.binary_replace_slice(words, 0, 0, NEGATED)])
    in_pairs = forms.take(np.arange(len(forms)).reshape(2, -1).T.ravel())
    return replace(as_tokens(in_pairs), offsets=2 * np.arange(len(words) + 1, dtype=INDEX))


def to_rows(words: Found, stems: Found, term_count: int) -> Rows:
    """Each text's distinct terms, valued by position.

    A row is scaled as if every token began two distinct terms and the row had length 1, so its
    values do not depend on which terms are known.
    """
    room = 1 + sum(map(len, words.terms + stems.terms))
    rows = Rows(np.zeros_like(words.offsets), scratch(room, INDEX), scratch(room, np.float32))
    # The last place is for `MISSING`, which is thus never new.
    highest = np.append(np.zeros(term_count, np.float32), np.float32(np.inf))
    _fill_rows(words, stems, highest, rows)
    return Rows(rows.offsets, rows.terms[: rows.offsets[-1]], rows.values[: rows.offsets[-1]])


@kernel
def _mark(
    offsets: np.ndarray,
    ids: np.ndarray,
    classes: np.ndarray,
    is_mark: np.ndarray,
    forms: np.ndarray,
    marked: np.ndarray,
) -> None:
    for text in range(len(offsets) - 1):
        left = 0
        for token in range(offsets[text], offsets[text + 1]):
            entry = ids[token]
            negates = classes[token] & NEGATOR != 0
            is_ordinary = (classes[token] & (NEGATOR | CONJUNCTION) | is_mark[entry]) == 0
            marked[token] = forms[2 * entry + (is_ordinary & (left > 0))]
            left = negates * NEGATION_REACH + is_ordinary * (left - 1)


@step
def _add_terms(
    found: Found, text: int, highest: np.ndarray, terms: np.ndarray, count: np.uint64
) -> tuple[np.uint64, float]:
    """List a text's new terms. Return the new count, and the sum of its tokens' squared values."""
    first, end = found.offsets[text], found.offsets[text + 1]
    squares = 0.0
    for token in range(first, end):
        value = np.float32(1) + OPENING * FADE[INDEX(min(token - first, LAST_FADE))]
        value += CLOSING * FADE[INDEX(min(end - token - 1, LAST_FADE))]
        squares += value * value
        for by_token in found.terms:
            terms[count] = term = by_token[token]
            count += np.uint64(highest[term] == 0)
            highest[term] = max(highest[term], value)
    return count, squares


@kernel
def _fill_rows(words: Found, stems: Found, highest: np.ndarray, rows: Rows) -> None:
    """A repeated term keeps its highest value. Between texts, each term's is zero."""
    row_offsets, terms, values = rows
    count = np.uint64(0)
    for text in range(len(row_offsets) - 1):
        count, squares = _add_terms(words, text, highest, terms, count)
        count, stem_squares = _add_terms(stems, text, highest, terms, count)
        row_offsets[text + 1] = count
        scale = np.float32((STEMMED_SCALE if stem_squares else 1) / np.sqrt(2 * squares))
        for cell in range(row_offsets[text], row_offsets[text + 1]):
            values[cell], highest[terms[cell]] = highest[terms[cell]] * scale, 0
