import numpy as np
import pytest

from models_ml.insights.clauses import find_clauses
from models_ml.text.batch import TextBatch


@pytest.fixture
def read():
    """Texts as a batch and its clauses, with the pulls and the stars that a model would give."""

    def read(texts, pulls=None, text_stars=3.0):
        batch = TextBatch(texts)
        by_word = [
            (pulls or {}).get(word, 0) for word in batch.words.vocabulary.strings.to_pylist()
        ]
        stars = np.broadcast_to(text_stars, len(texts))
        return batch, find_clauses(batch, np.float32(by_word)[batch.words.ids], stars)

    return read
