"""What the star model sees of a text: its words and pairs of words, with negation marked."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, kernel, scratch, to_numpy
from models_ml.text.batch import LINE_BREAK
from models_ml.text.spellings import one_of
from models_ml.text.tokens import Tokens, as_tokens

NEGATED = "~"
NEGATION_REACH = 5
is_negation = one_of(
    [
        *["no", "not", "never", "nothing", "none", "nor", "neither", "without", "hardly", "barely"],
        *["cannot", "cant", "wont", "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "werent"],
        *["couldnt", "wouldnt"],
    ]
)
ends_clause = one_of(
    [*".,;:!?()-", LINE_BREAK, "and", "but", "because", "though", "although", "however", "except"]
)
# People give their verdict first and last, so a token near either end counts for more.
LAST_FADE = 63
FADE = np.exp(-np.arange(LAST_FADE + 1) / 8).astype(np.float32)
OPENING, CLOSING = np.float32(0.8), np.float32(0.4)


class Rows(NamedTuple):
    """A sparse matrix: row i has `terms` and `values` from `offsets[i]` to `offsets[i + 1]`."""

    offsets: np.ndarray
    terms: np.ndarray
    values: np.ndarray


def mark_negation(words: Tokens) -> Tokens:
    """Put `NEGATED` before the tokens that follow a negation in its clause: not ~very ~good."""
    forms = words.parts(_both_forms)
    ids = scratch(len(words.ids), INDEX)
    _mark(words.offsets, words.ids, words.vocabulary.each(_reach), forms.ids, ids)
    return Tokens(words.offsets, ids, words.starts, forms.vocabulary)


def _reach(words: pa.LargeStringArray) -> np.ndarray:
    """How many tokens each word negates, or -1 if it leaves negation as it is."""
    negates = is_negation(words) | to_numpy(pc.ends_with(words, "n't"), False)
    return np.select([ends_clause(words), negates], [0, NEGATION_REACH], -1).astype(np.int8)


def _both_forms(words: pa.LargeStringArray) -> Tokens:
    forms = pa.concat_arrays([words, pc.binary_replace_slice(words, 0, 0, NEGATED)])
    in_pairs = forms.take(np.arange(len(forms)).reshape(2, -1).T.ravel())
    return replace(as_tokens(in_pairs), offsets=2 * np.arange(len(words) + 1, dtype=INDEX))


def to_rows(offsets: np.ndarray, found: tuple[np.ndarray, ...], term_count: int) -> Rows:
    """Each text's distinct terms, from `Terms.find`, valued by position.

    A row is scaled as if every token began two distinct terms and the row had length 1, so its
    values do not depend on which terms are known.
    """
    room = len(found) * len(found[0])
    rows = Rows(np.zeros_like(offsets), scratch(room, INDEX), scratch(room, np.float32))
    # The last place is for `MISSING`, which is thus never new.
    highest = np.append(np.zeros(term_count, np.float32), np.float32(np.inf))
    _fill_rows(offsets, found, highest, rows)
    return Rows(rows.offsets, rows.terms[: rows.offsets[-1]], rows.values[: rows.offsets[-1]])


@kernel
def _mark(
    offsets: np.ndarray, ids: np.ndarray, reach: np.ndarray, forms: np.ndarray, marked: np.ndarray
) -> None:
    for text in range(len(offsets) - 1):
        left = 0
        for token in range(offsets[text], offsets[text + 1]):
            entry = ids[token]
            is_ordinary = reach[entry] < 0
            marked[token] = forms[2 * entry + (is_ordinary & (left > 0))]
            left = reach[entry] + is_ordinary * left


@kernel
def _fill_rows(
    offsets: np.ndarray, found: tuple[np.ndarray, ...], highest: np.ndarray, rows: Rows
) -> None:
    """A repeated term keeps its highest value. Between texts, each term's is zero."""
    row_offsets, terms, values = rows
    count = np.uint64(0)
    for text in range(len(offsets) - 1):
        first, end = offsets[text], offsets[text + 1]
        squares = 0.0
        for token in range(first, end):
            value = np.float32(1) + OPENING * FADE[INDEX(min(token - first, LAST_FADE))]
            value += CLOSING * FADE[INDEX(min(end - token - 1, LAST_FADE))]
            squares += value * value
            for by_token in found:
                terms[count] = term = by_token[token]
                count += np.uint64(highest[term] == 0)
                highest[term] = max(highest[term], value)
        row_offsets[text + 1] = count
        scale = np.float32(1 / np.sqrt(2 * squares))
        for cell in range(row_offsets[text], row_offsets[text + 1]):
            values[cell], highest[terms[cell]] = highest[terms[cell]] * scale, 0
