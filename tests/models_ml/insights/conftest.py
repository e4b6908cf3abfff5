import numpy as np
import pytest

from models_ml.insights.clauses import CLEAR_PULL, find_clauses
from models_ml.text.batch import TextBatch

PULLS = {"great": 2, "tasty": 2, "rude": -3, "long": -2, "loud": -2, "but": -5}


@pytest.fixture
def read():
    """Texts as a batch and its clauses, judged by a few words of known pull."""

    def read(texts):
        batch = TextBatch(texts)
        pulls = [
            CLEAR_PULL * PULLS.get(word, 0) for word in batch.words.vocabulary.strings.to_pylist()
        ]
        return batch, find_clauses(batch.words, np.float32(pulls)[batch.words.ids])

    return read
