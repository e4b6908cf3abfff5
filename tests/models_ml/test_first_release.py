"""star_model_0_1_0.parquet was fitted by release 0.1.0, on invented English, French and Chinese.

Its metadata holds what that release predicted with it.
"""

import json
from pathlib import Path

import numpy as np
import pytest
from pyarrow import parquet

from models_ml.stars.explaining import StarExplainer
from models_ml.stars.fitting import fit_star_model
from models_ml.stars.scoring import StarModel, all_terms
from models_ml.text.batch import TextBatch
from text_support import demo_reviews, sample_of


@pytest.fixture(scope="module")
def stored():
    return parquet.read_table(Path(__file__).with_name("star_model_0_1_0.parquet"))


@pytest.fixture(scope="module")
def predicted(stored):
    return json.loads(stored.schema.metadata[b"predictions"])


def test_a_stored_model_predicts_what_it_did(stored, predicted):
    predictions = StarExplainer(stored)(list(predicted))
    assert {each.text: [each.text_stars, each.basis] for each in predictions} == predicted


def test_a_borrowed_model_and_a_new_one_share_a_pass(stored, predicted):
    new = fit_star_model(sample_of(*demo_reviews(300)))
    terms, batch = all_terms(stored, new), TextBatch(list(predicted))
    folds = np.full(len(predicted), 5)
    borrowed = StarModel(stored, terms).read(batch, folds)
    assert borrowed.expected_stars.tolist() == [stars for stars, _ in predicted.values()]
    assert len(borrowed.pulls()) == len(batch.words.ids) > len(batch.plain_words.ids)
    reread = StarModel(new, terms).reread(borrowed, folds)
    assert reread.columns() == StarModel(new).read(batch, folds).columns()
