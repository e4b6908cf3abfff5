"""MinHash fingerprints, by which SQL can find near-identical texts without reading them.

Two texts share each minimum with a probability equal to the Jaccard similarity of their runs of
three words. A band joins a few minima, so that similar texts are likely to share one. The
fingerprint keeps a bit of every minimum, so that the similarity can then be checked.
"""

import numpy as np
import pyarrow as pa

from models_ml.compiled import kernel
from models_ml.simd import lesser, load, store
from models_ml.text.batch import is_word
from models_ml.text.keys import GOLDEN, HALF, NO_KEY, join_keys, string_keys
from models_ml.text.tokens import Tokens

MIN_WORDS = 10
MINIMA = 64
BANDS, MINIMA_PER_BAND = 4, 3
# Enough that unlike texts seldom share a band among billions, and no more, since bands are stored.
BAND_BITS = 40
# A minimum's top bits are mostly zero, and its lowest are the same under every multiplier.
KEPT_BIT = 11
MULTIPLIERS = np.random.RandomState(0).randint(0, 2**32, MINIMA, np.uint32) | np.uint32(1)


def fingerprint(words: Tokens) -> dict[str, pa.Array]:
    """Both are null for a text of under `MIN_WORDS` words. Case, marks and numbers are ignored."""
    is_short = words.total(is_word) < MIN_WORDS
    bits = np.zeros(len(words), np.uint64)
    bands = np.zeros((len(words), BANDS), np.uint64)
    keys, minima = words.look_up(_word_keys), np.empty_like(MULTIPLIERS)
    _fingerprint(words.offsets, keys, MULTIPLIERS, minima, bits, bands)
    long_bands = bands[~is_short].view(np.int64).ravel() & 2**BAND_BITS - 1
    offsets = BANDS * np.append(0, np.cumsum(~is_short))
    return {
        "fingerprint": pa.array(bits.view(np.int64), mask=is_short),
        "bands": pa.ListArray.from_arrays(offsets, long_bands, mask=pa.array(is_short)),
    }


def _word_keys(tokens: pa.LargeStringArray) -> np.ndarray:
    return np.where(is_word(tokens), string_keys(tokens), NO_KEY)


@kernel
def _fingerprint(
    offsets: np.ndarray,
    keys: np.ndarray,
    multipliers: np.ndarray,
    minima: np.ndarray,
    bits: np.ndarray,
    bands: np.ndarray,
) -> None:
    factors = load(multipliers, 0, MINIMA)
    for text in range(len(bits)):
        # The words move to the front, over the marks.
        own, count = keys[offsets[text] : offsets[text + 1]], np.uint64(0)
        for key in own:
            own[count] = key
            count += np.uint64(key != NO_KEY)
        minima[:] = 2**32 - 1
        lowest, word, pair = load(minima, 0, MINIMA), NO_KEY, NO_KEY
        for key in own[:count]:
            lowest = lesser(lowest, factors * np.uint32(join_keys(pair, key) * GOLDEN >> HALF))
            word, pair = key, join_keys(word, key)
        store(minima, 0, lowest)
        for at in range(MINIMA):
            bits[text] |= np.uint64(minima[at] >> KEPT_BIT & 1) << np.uint64(at)
        for at in range(BANDS * MINIMA_PER_BAND):
            bands[text, at % BANDS] = join_keys(bands[text, at % BANDS], np.uint64(minima[at]))
