"""The lookalike model, on businesses of two kinds that are rated differently."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Ridge

from models_ml.rating.lookalikes import FOLDS, PENALTY, Lookalikes, fit_lookalikes
from models_ml.text.batch import TextBatch

TEXTS = ["the concierge and the spa", "a motel by the road", "unheard of", None]


def make_sample(businesses=60):
    random = np.random.default_rng(0)
    keys = np.arange(businesses).repeat(5)
    is_grand = keys % 3 == 0
    filler = ["the", "a", "and", "by", "room", "bed"]
    texts = [
        " ".join(random.choice(filler + (["concierge", "spa"] if grand else ["motel", "road"]), 9))
        for grand in is_grand
    ]
    return pd.DataFrame(
        {
            "review_key": range(len(keys)),
            "business_key": keys,
            "is_backtest": False,
            "text": texts,
            "shift": np.where(is_grand, 0.6, -0.3) + random.normal(0, 0.2, len(keys)),
            "own_shift": random.normal(0, 1, len(keys)),
            "weight": random.uniform(0.3, 1, len(keys)),
        }
    )


def score(sample, business_key):
    model = Lookalikes(fit_lookalikes(pa.Table.from_pandas(sample, preserve_index=False)))
    scores = model.score(TextBatch(TEXTS), pa.array([business_key] * len(TEXTS)))
    return {name: column.to_pylist() for name, column in scores.items()}


def test_it_scores_as_scikit_learn_does():
    sample = make_sample()
    counter = CountVectorizer(token_pattern=r"\w+")
    counts = counter.fit_transform(sample["text"]).toarray()
    uses = (counts > 0).sum(axis=0)
    rarity = np.log(1 + len(sample) / uses)
    rarity /= np.sqrt(uses @ rarity**2 / uses.sum())
    features = np.column_stack([counts * rarity / np.sqrt(10), sample["own_shift"]])
    is_other = sample["business_key"] % FOLDS != 1
    others = sample[is_other]
    ridge = Ridge(PENALTY).fit(features[is_other], others["shift"], others["weight"])
    expected = counter.transform(TEXTS[:2]) @ (ridge.coef_[:-1] * rarity) / np.sqrt(6)

    grand, motel, unknown, missing = score(sample, 1)["lookalike_shift"]
    assert [grand, motel] == pytest.approx(expected, abs=0.01)
    assert grand > 0.15 > -0.15 > motel
    assert (unknown, missing) == (0, None)


def test_a_business_is_scored_without_its_own_stars():
    sample = make_sample()
    rewritten = sample.assign(shift=sample["shift"].mask(sample["business_key"] == 1, 4.0))
    assert score(rewritten, 1) == score(sample, 1)
    assert score(rewritten, 2) != score(sample, 2)


def test_words_that_only_repeat_the_stars_earn_next_to_nothing():
    sample = make_sample(200)
    own_shifts = np.where(sample["text"].str.contains("spa|concierge"), 1.0, -1.0)
    sample["shift"] = 0.5 * own_shifts
    blind = score(sample.assign(own_shift=0.0), 1)["lookalike_shift"][0]
    knowing = score(sample.assign(own_shift=own_shifts), 1)["lookalike_shift"][0]
    assert abs(knowing) < 0.2 * blind


def test_each_model_needs_thirty_businesses_of_its_own():
    scores = score(pd.concat([make_sample(30), make_sample(29).assign(is_backtest=True)]), 1)
    assert scores["lookalike_shift"][0] > 0
    assert scores["backtest_lookalike_shift"] == [None] * len(TEXTS)
