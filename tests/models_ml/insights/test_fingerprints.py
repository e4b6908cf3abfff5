import random
from itertools import product

import numpy as np

from models_ml.insights.fingerprints import MINIMA, fingerprint
from models_ml.text.batch import TextBatch

WORDS = ["".join(letters) for letters in product("bcdfghjklm", repeat=3)]


def fingerprints(texts):
    return {
        name: column.to_pylist() for name, column in fingerprint(TextBatch(texts).words).items()
    }


def runs(words):
    padded = ["", "", *words]
    return set(zip(padded, padded[1:], padded[2:], strict=False))


def test_only_texts_of_ten_words_have_one():
    found = fingerprints([" ".join(WORDS[:9]) + " 10 !", None, " ".join(WORDS[:10])])
    for column in found.values():
        assert [value is None for value in column] == [True, True, False]


def test_case_and_marks_make_no_difference():
    found = fingerprints([" ".join(WORDS[:30]), "!  ".join(WORDS[:30]).upper()])
    assert all(first == second for first, second in found.values())


def test_differing_bits_estimate_the_jaccard_similarity():
    rng = random.Random(0)
    errors, shares_band = [], []
    for changes in [1, 3, 10, 60] * 50:
        words = rng.choices(WORDS, k=60)
        edited = list(words)
        for at in rng.sample(range(60), changes):
            edited[at] = rng.choice(WORDS)
        found = fingerprints([" ".join(words), " ".join(edited)])
        first, second = found["fingerprint"]
        estimate = 1 - 2 * ((first ^ second) % 2**64).bit_count() / MINIMA
        errors.append(estimate - len(runs(words) & runs(edited)) / len(runs(words) | runs(edited)))
        shares_band.append(bool(set(found["bands"][0]) & set(found["bands"][1])))
    assert abs(np.mean(errors)) < 0.02
    assert np.std(errors) < 0.12
    assert np.mean(shares_band[0::4]) > 0.95
    assert not any(shares_band[3::4])
