"""Tell a text in the training reviews' words from one that the model cannot read."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import to_numpy
from models_ml.text.batch import is_word
from models_ml.text.keys import MISSING, KeyIndex, string_keys
from models_ml.text.ngrams import Terms
from models_ml.text.tokens import Tokens

# The share of reviews that makes a word familiar. Short words of other languages (la, de, el) turn
# up in names, so they need more.
FAMILIAR_SHARE, FAMILIAR_SHARE_IF_SHORT = 1 / 2000, 1 / 50
SHORT_LETTERS = 3
# A word counts by its letters, up to a point, so that a few long names do not outweigh a sentence.
MOST_LETTERS = 6
FAMILIAR_SHARE_OF_LETTERS = 0.4
LEEWAY_LETTERS = 3
FAMILIAR_PLACE = 2**32


def familiar_terms(terms: Terms, review_counts: np.ndarray, sample_size: int) -> np.ndarray:
    """Which terms are single words that the training reviews use now and then."""
    is_short = to_numpy(pc.utf8_length(terms.spellings), 0) <= SHORT_LETTERS
    is_short &= to_numpy(pc.string_is_ascii(terms.spellings), False)
    shares = np.where(is_short, FAMILIAR_SHARE_IF_SHORT, FAMILIAR_SHARE)
    return (review_counts > sample_size * shares) & is_word(terms.spellings)


class FamiliarWords:
    def __init__(self, familiar_words: pa.LargeStringArray) -> None:
        self._familiar = KeyIndex(len(familiar_words))
        self._familiar.add(string_keys(familiar_words))

    def is_readable(self, words: Tokens) -> np.ndarray:
        """Whether enough of each text is familiar."""
        familiar, letters = np.divmod(words.total(self._letters), FAMILIAR_PLACE)
        return (familiar > 0) & (familiar + LEEWAY_LETTERS >= letters * FAMILIAR_SHARE_OF_LETTERS)

    def _letters(self, tokens: pa.LargeStringArray) -> np.ndarray:
        """A token's familiar letters and all its letters in one number, so one sum gives both."""
        letters = np.minimum(to_numpy(pc.utf8_length(tokens), 0), MOST_LETTERS)
        is_familiar = self._familiar.find(string_keys(tokens)) != MISSING
        return letters * (FAMILIAR_PLACE * is_familiar + is_word(tokens))
