"""Light stems for languages other than English, whose words have many forms."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import INDEX, as_strings
from models_ml.text.keys import KeyIndex
from models_ml.text.languages import CODES, OTHERS, USUAL, language_codes
from models_ml.text.spellings import Spellings
from models_ml.text.tokenizer import without_accents
from models_ml.text.tokens import Tokens

IS_STEMMED = np.array([code in USUAL + OTHERS and code != "en" for code in CODES])
# A stem has three to six letters. A mark before a word, such as that of negation, is kept.
ENDING = r"^(~?[^~]{3,}?)(?:e[mnr]|[aeiou]*s?)$"
BEYOND_SIX = r"^(~?[^~]{6}).+"


class Stems(NamedTuple):
    """The stems of a batch's words. Stem s is of word `places[s]`; an English text has none."""

    tokens: Tokens
    places: np.ndarray


def stem(words: pa.LargeStringArray, codes: pa.Array | pa.Scalar) -> pa.LargeStringArray:
    """Without accents and ending, and with the language: "déçues" and "decu" are "dec:fr"."""
    stems = pc.replace_substring(without_accents(words), "ß", "ss")
    for pattern in (ENDING, BEYOND_SIX):
        stems = pc.replace_substring_regex(stems, pattern, r"\1")
    kind = pa.large_string()
    return pc.binary_join_element_wise(stems, codes.cast(kind), pa.scalar(":", kind))


def without_language(stems: pa.LargeStringArray) -> pa.LargeStringArray:
    return pc.replace_substring_regex(stems, ":[a-z]+$", "")


def find_stems(words: Tokens, languages: np.ndarray) -> Stems:
    """Only the words of stemmed texts are studied, so English pays nothing."""
    lengths = np.diff(words.offsets).astype(np.int64) * IS_STEMMED[languages]
    offsets = np.append(0, lengths.cumsum())
    places = np.arange(offsets[-1]) + (words.offsets[:-1] - offsets[:-1]).repeat(lengths)
    ids, languages = words.ids[places], languages.repeat(lengths)
    numbers, firsts = KeyIndex().add(ids.astype(np.uint64) * len(CODES) + languages)
    distinct = as_strings(words.vocabulary.strings.take(ids[firsts]))
    vocabulary = Spellings(len(distinct))
    stem_ids = vocabulary.add(stem(distinct, language_codes(languages[firsts])))[numbers]
    return Stems(Tokens(offsets.astype(INDEX), stem_ids, words.starts[places], vocabulary), places)
