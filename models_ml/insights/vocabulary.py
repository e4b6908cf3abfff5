"""The words and phrases that can describe a business, and which of them each review uses.

A word is any that is not a stop word or a filler. A phrase runs from one such word to the next,
over at most one other ("long wait", "worth the wait"), or starts with an opener ("too loud").
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import wordfreq

from models_ml.compiled import INDEX, kernel, scratch, to_numpy
from models_ml.insights.clauses import Clauses, clear_tones
from models_ml.insights.general_words import classify
from models_ml.insights.number_sets import pack
from models_ml.parallel import map_in_threads
from models_ml.text import grammar
from models_ml.text.batch import TextBatch, in_batches
from models_ml.text.keys import MISSING, KeyIndex, join_keys
from models_ml.text.languages import CODES, ENGLISH, USUAL
from models_ml.text.spellings import one_of
from models_ml.text.tokenizer import is_word, split_chunks
from models_ml.text.tokens import Tokens
from models_ml.text.word_lists import read_words

MAX_TERMS = 100_000
# A telling word is this many times as common in reviews as in its language at large.
KEYNESS = 2
is_excess = one_of(["too"])
is_filler = one_of(read_words("filler_words"))
BARRIER, FILLER, OPENER, WORD = range(4)
# A review's use of term t in a clause of some tone, -1 to 1, is stored as `TONES * t + tone + 1`.
TONES = 3


class Uses(NamedTuple):
    """Words and phrases in order: each has a key, and is the `lengths` tokens up to `lasts`."""

    keys: np.ndarray
    lasts: np.ndarray
    lengths: np.ndarray


def _roles(words: pa.LargeStringArray) -> np.ndarray:
    """A word's role in any language. That of a `WORD` is left to its classes in its own."""
    is_letter = to_numpy(pc.utf8_length(words), 0) == 1
    cases = [~is_word(words), is_excess(words), is_filler(words) | is_letter]
    return np.select(cases, [BARRIER, OPENER, FILLER], WORD).astype(np.int8)


def _class_roles() -> np.ndarray:
    classes = np.arange(256)
    kinds = [grammar.CONTRAST | grammar.AND | grammar.OR, grammar.NEGATOR, grammar.STOP_WORD]
    cases = [classes & kind > 0 for kind in kinds]
    return np.select(cases, [BARRIER, OPENER, FILLER], WORD).astype(np.int8)


CLASS_ROLES = _class_roles()


def find_uses(batch: TextBatch, tones: np.ndarray | None = None) -> Uses:
    """Given each token's tone, only the phrases that have one."""
    words = batch.words
    tones = np.ones(len(words.ids), np.int8) if tones is None else tones
    roles = words.vocabulary.each(_roles)
    uses = Uses(*(scratch(2 * len(words.ids), kind) for kind in (np.uint64, INDEX, np.int8)))
    count = _find_uses(words.offsets, words.ids, words.keys, roles, batch.word_classes, tones, uses)
    return Uses(*(column[:count] for column in uses))


def fit_vocabulary(texts: pa.ChunkedArray) -> pa.Table:
    """The most used terms, numbered from the commonest. A phrase must be used twice."""
    batches = list(in_batches(texts))
    uses = list(map_in_threads(find_uses, batches))
    all_keys = np.concatenate([part.keys for part in uses])
    numbers, firsts = KeyIndex().add(all_keys)
    counts = np.bincount(numbers, minlength=len(firsts))
    is_phrase = np.concatenate([part.lengths for part in uses])[firsts] > 1
    usable = np.flatnonzero(counts > is_phrase)
    ranking = np.lexsort([all_keys[firsts[usable]], -counts[usable]])
    by_use = firsts[usable[ranking[:MAX_TERMS]]]
    numbers = np.argsort(by_use)
    chosen = by_use[numbers]

    bounds = np.cumsum([0, *(len(part.keys) for part in uses)])
    terms = [
        _spell(batch.words, part, chosen[(start <= chosen) & (chosen < stop)] - start)
        for batch, part, start, stop in zip(batches, uses, bounds, bounds[1:], strict=False)
    ]
    columns = [pa.concat_arrays(terms), all_keys[chosen].view(np.int64), numbers]
    table = pa.table(columns, ["term", "term_key", "term_number"])
    token_count = sum(len(batch.words.ids) for batch in batches)
    frequencies = counts[usable[ranking[:MAX_TERMS]]][numbers] / max(token_count, 1)
    may_tell = pa.array(_may_tell(columns[0], frequencies, _main_language(batches)), pa.bool_())
    return table.append_column("may_tell", may_tell).sort_by("term")


class Vocabulary:
    """A scorer, made from the rows of int_words__vocabulary."""

    def __init__(self, table: pa.Table) -> None:
        table = table.sort_by("term_number")
        self._index = KeyIndex(len(table))
        self._index.add(to_numpy(table["term_key"], 0).view(np.uint64))

    def score(self, batch: TextBatch, clauses: Clauses) -> dict[str, pa.Array]:
        """Each text's terms, once each. A phrase counts only where it carries a clear opinion."""
        tones = scratch(len(batch.words.ids), np.int8)
        _spread(clauses.table, clear_tones(clauses), tones)
        uses = find_uses(batch, tones)
        offsets = np.searchsorted(uses.lasts, batch.words.offsets)
        terms = self._index.find(uses.keys)
        # The spare place at the end is for `MISSING`.
        last_text = np.full(self._index.size + 1, -1, np.int32)
        _encode(offsets, terms, uses.lasts, tones, last_text)
        return {"terms": pack(offsets, terms[: offsets[-1]])}


def _main_language(batches: list[TextBatch]) -> str:
    """The commonest of the languages that have lists."""
    languages = np.concatenate([batch.languages for batch in batches])
    return USUAL[np.bincount(languages, minlength=len(CODES))[ENGLISH:][: len(USUAL)].argmax()]


def _may_tell(terms: pa.LargeStringArray, frequencies: np.ndarray, code: str) -> np.ndarray:
    """Which terms say something of their own, unlike "told", "terrible" and "worst experience".

    A general word or a verdict may only describe a word that is neither: "long wait".
    """
    words = split_chunks(terms)
    classes = classify(pd.Series(words.vocabulary.strings.to_pylist(), dtype=object), code)
    is_vague = (classes["is_general"] | classes["is_verdict"]).to_numpy(bool)
    may_open = ~is_vague | classes["is_opinion"].to_numpy(bool)
    usual = wordfreq.get_frequency_dict(code, "small")
    is_key = frequencies >= KEYNESS * np.array([usual.get(term, 0) for term in terms.to_pylist()])
    firsts, lasts = words.ids[words.offsets[:-1]], words.ids[words.offsets[1:] - 1]
    return is_key & may_open[firsts] & ~is_vague[lasts]


def _spell(words: Tokens, uses: Uses, chosen: np.ndarray) -> pa.LargeStringArray:
    lengths = uses.lengths[chosen]
    ends = np.cumsum(lengths, dtype=np.int64)
    tokens = np.arange(lengths.sum()) + np.repeat(uses.lasts[chosen] + 1 - ends, lengths)
    parts = pa.ListArray.from_arrays(
        np.append(0, ends), words.vocabulary.strings.take(words.ids[tokens])
    )
    return pc.binary_join(parts, pa.scalar(" ", pa.large_string()))


@kernel
def _find_uses(
    offsets: np.ndarray,
    ids: np.ndarray,
    words: np.ndarray,
    roles: np.ndarray,
    classes: np.ndarray,
    tones: np.ndarray,
    uses: Uses,
) -> int:
    """Both candidates are always written, and kept by counting: a branch would be mispredicted."""
    keys, lasts, lengths = uses
    count = np.uint64(0)
    for text in range(len(offsets) - 1):
        phrase, length = np.uint64(0), 0
        for token in range(offsets[text], offsets[text + 1]):
            entry = ids[token]
            role, word = roles[entry], words[entry]
            role += (role == WORD) * (CLASS_ROLES[classes[token]] - WORD)
            longer = join_keys(phrase, word)
            keys[count], lasts[count], lengths[count] = word, token, 1
            count += np.uint64(role == WORD)
            keys[count], lasts[count], lengths[count] = longer, token, length + 1
            count += np.uint64((role == WORD) & (length > 0) & (tones[token] != 0))
            phrase = longer + (word - longer) * np.uint64(role >= OPENER)
            length = (role >= OPENER) + 2 * ((role == FILLER) & (length == 1))
    return int(count)


@kernel
def _spread(table: np.ndarray, by_clause: np.ndarray, by_token: np.ndarray) -> None:
    """Give each token its clause's tone. Breaks, suppositions and hearsay have none."""
    by_token[:] = 0
    for clause, tone in enumerate(by_clause):
        if tone != 0:
            by_token[table[clause].first : table[clause].unreal] = tone


@kernel
def _encode(
    offsets: np.ndarray,
    terms: np.ndarray,
    lasts: np.ndarray,
    tones: np.ndarray,
    last_text: np.ndarray,
) -> None:
    """Keep each text's first use of each term, and add its tone, in place."""
    count = start = 0
    for text in range(len(offsets) - 1):
        for at in range(start, offsets[text + 1]):
            term = terms[at]
            tone = tones[lasts[at]]
            counts = term != MISSING
            previous = last_text[term]
            last_text[term] = previous + counts * (text - previous)
            terms[count] = TONES * term + tone + 1
            count += counts & (previous != text)
        start, offsets[text + 1] = offsets[text + 1], count
