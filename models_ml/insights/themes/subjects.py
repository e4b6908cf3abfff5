"""What a sample of reviews talks about: its words and set phrases, each with all its forms."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import wordfreq
from scipy import sparse

from models_ml.compiled import to_bytes, to_numpy
from models_ml.insights.aspect_terms import NO_ASPECT
from models_ml.insights.clauses import clear_tones, find_clauses
from models_ml.insights.general_words import classify
from models_ml.insights.lists import read_lists
from models_ml.text import grammar
from models_ml.text.batch import LINE_BREAK, TextBatch

SENTENCE_ENDS = [*".!?…•", LINE_BREAK]
# Two words are a set phrase if they stand together this often, and in this share of the uses of
# the rarer one: "air conditioning".
FEWEST_PHRASES, PHRASE_SHARE = 5, 0.3
# The frequency of a word that the language's list lacks.
RAREST = 3e-7


@dataclass(frozen=True)
class Subjects:
    """`forms` has a row for each spelling, and `uses` one for each time that a text uses one.

    A form has a `stem`, a `term`, and the facts that `_describe_words` lists. A use has its `form`,
    `text` and `sentence`, the `aspect` whose term it is, and what stands before it.
    """

    forms: pd.DataFrame
    uses: pd.DataFrame
    token_count: int

    def table(self, row: str, column: np.ndarray, width: int) -> sparse.csr_array:
        """Which texts or sentences have which columns, given each form's. -1 is none."""
        columns = column[self.uses["form"]]
        kept = columns >= 0
        cells = self.uses[row].to_numpy()[kept], columns[kept]
        shape = self.uses[row].max() + 1, width
        return sparse.csr_array((np.ones(kept.sum(), bool), cells), shape).astype(np.float32)


def find_subjects(
    batch: TextBatch, names: TextBatch, is_read: np.ndarray, code: str, matches: np.ndarray
) -> Subjects:
    """From the texts that `is_read` marks, in one language. `matches` mean known aspects.

    `names` has the name of each text's business.
    """
    words = batch.words
    texts = np.repeat(np.arange(len(words)), np.diff(words.offsets))
    ids = words.ids.astype(np.int64)
    counts = np.bincount(ids[is_read[texts]], minlength=len(words.vocabulary))
    facts = _describe_words(words.vocabulary.strings, counts, code)

    def is_a(fact: str) -> np.ndarray:
        return facts[fact].to_numpy()[ids]

    opens_sentence = np.roll(is_a("ends_sentence"), 1) | (np.diff(texts, prepend=-1) > 0)
    sentences = np.cumsum(opens_sentence)
    # Each use runs from `firsts[t]` to the token t. A known term keeps only its last word.
    firsts, aspects = np.arange(len(ids)), np.full(len(ids), NO_ASPECT)
    is_free = is_a("is_content") & is_read[texts]
    for back in range(1 + int((matches["last"] - matches["first"]).max(initial=0))):
        is_free[np.minimum(matches["first"] + back, matches["last"])] = False
    known = matches[is_read[matches["text"]] & (matches["meaning"] != NO_ASPECT)]
    known = known[known["last"] - known["first"] <= 2]
    firsts[known["last"]], aspects[known["last"]] = known["first"], known["meaning"]
    stems = pd.factorize(facts["stem"])[0][ids]
    starts, ends = _set_phrases(stems, is_free & ~is_a("is_verdict"), is_a("is_link"), sentences)
    firsts[ends], is_free[starts] = starts, False

    lasts = np.flatnonzero(is_free | (aspects != NO_ASPECT))
    firsts = firsts[lasts]
    size = len(facts) + 1
    spellings = np.zeros(len(lasts), np.int64)
    for back in (2, 1, 0):
        spellings = spellings * size + np.where(lasts - back >= firsts, ids[lasts - back] + 1, 0)
    forms, distinct = pd.factorize(spellings)
    is_name = _is_capital(batch, texts[firsts], firsts) & (code != "de")
    is_own_name = _is_among(names, texts[firsts], ids[firsts], words.vocabulary.strings)
    uses = pd.DataFrame(
        {
            "form": forms,
            "text": texts[lasts],
            "sentence": sentences[lasts],
            "aspect": aspects[lasts],
            "is_noun": is_a("is_determiner")[firsts - 1] & ~opens_sentence[firsts],
            "is_pointed_at": is_a("is_demonstrative")[firsts - 1] & ~opens_sentence[firsts],
            "is_modifier": np.roll(aspects, -1)[lasts] != NO_ASPECT,
            "is_faulted": _is_faulted(batch, lasts),
            "is_name": np.where(opens_sentence[firsts], np.nan, is_name | is_own_name),
        }
    )
    parts = np.column_stack([distinct // size**2, distinct // size % size, distinct % size]) - 1
    return Subjects(_describe_forms(parts, facts), uses, int(counts.sum()))


def _is_capital(batch: TextBatch, texts: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    data, bounds = to_bytes(batch.texts)
    initials = data[bounds[texts] + batch.words.starts[tokens]]
    return (initials >= ord("A")) & (initials <= ord("Z"))


def _is_among(
    names: TextBatch, texts: np.ndarray, ids: np.ndarray, vocabulary: pa.Array
) -> np.ndarray:
    """Which of these entries of a vocabulary are words of their text's name."""
    words, size = names.words, len(vocabulary) + 1
    entries = to_numpy(pc.index_in(words.vocabulary.strings, vocabulary), size - 1)[words.ids]
    named = np.repeat(np.arange(len(words)), np.diff(words.offsets)) * size + entries
    return pd.Series(texts * size + ids).isin(named).to_numpy()


def _is_faulted(batch: TextBatch, tokens: np.ndarray) -> np.ndarray:
    """Which of these tokens are in a clause that states a complaint."""
    no_pulls = np.zeros(len(batch.words.ids), np.float32)
    clauses = find_clauses(batch, no_pulls, np.zeros(len(batch.words)))
    firsts = clauses.table["first"][: clauses.offsets[-1]]
    return clear_tones(clauses)[np.searchsorted(firsts, tokens, side="right") - 1] < 0


def _describe_words(strings: pa.Array, counts: np.ndarray, code: str) -> pd.DataFrame:
    """A row for each entry of a vocabulary. Only content words, used twice, are classified."""
    lists, words = read_lists("general")[code], pd.Series(strings.to_pylist(), dtype=object)
    small = set().union(*(grammar.words_of(code, kind) for kind in grammar.CLASSES))
    is_content = (counts > 1) & ~words.isin(small) & words.str.fullmatch(r"[^\W\d_]{2,}").eq(True)
    classes = classify(words[is_content], code).reindex(words.index)
    frequencies = wordfreq.get_frequency_dict(code, "small")
    return pd.DataFrame(
        {
            "word": words,
            "stem": classes["stem"].astype(object).where(is_content, words),
            "frequency": [frequencies.get(word, RAREST) for word in words],
            "is_content": is_content,
            "is_verdict": classes["is_verdict"].eq(True),
            "is_general": classes["is_general"].eq(True),
            "ends_sentence": words.isin(SENTENCE_ENDS),
            "is_determiner": words.isin(lists["determiners"]),
            "is_demonstrative": words.isin(lists["demonstratives"]),
            "is_link": words.isin([*lists["links"], "-"]),
        }
    )


def _set_phrases(
    stems: np.ndarray, is_free: np.ndarray, is_link: np.ndarray, sentences: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The first and last token of each use of a set phrase. Of two that overlap, the first."""
    free = np.flatnonzero(is_free)
    starts, ends = free[:-1], free[1:]
    are_joined = (ends - starts == 1) | ((ends - starts == 2) & is_link[ends - 1])
    are_joined &= sentences[starts] == sentences[ends]
    starts, ends = starts[are_joined], ends[are_joined]
    pairs, _ = pd.factorize(stems[starts] * len(stems) + stems[ends])
    together, alone = np.bincount(pairs)[pairs], np.bincount(stems[free])
    rarer = np.minimum(alone[stems[starts]], alone[stems[ends]])
    is_set = together >= np.maximum(FEWEST_PHRASES, PHRASE_SHARE * rarer)
    starts, ends = starts[is_set], ends[is_set]
    is_apart = starts != np.roll(ends, 1)
    return starts[is_apart], ends[is_apart]


def _describe_forms(parts: np.ndarray, facts: pd.DataFrame) -> pd.DataFrame:
    """`parts` has up to three words for each form, padded at the start with -1."""

    def joined(column: str) -> list[str]:
        values = facts[column].to_numpy()
        spaced = (" ".join(values[row[row >= 0]]) for row in parts)
        return [words.replace(" d ", " d'").replace(" - ", "-") for words in spaced]

    def of_words(column: str, padding: float) -> np.ndarray:
        return np.append(facts[column].to_numpy(), padding)[parts]

    is_phrase = parts[:, 1] >= 0
    is_small = of_words("is_general", True) | of_words("is_link", True)
    return pd.DataFrame(
        {
            "term": joined("word"),
            "stem": joined("stem"),
            "frequency": np.where(is_phrase, RAREST, of_words("frequency", 0)[:, -1]),
            "is_general": (is_small | of_words("is_verdict", True)).all(axis=1),
        }
    )
