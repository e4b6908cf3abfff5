import random

import numpy as np
import pyarrow as pa
import pytest
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from models_ml.prediction import Drivers
from models_ml.stars import calibration, solver
from models_ml.stars.explaining import StarExplainer
from models_ml.stars.features import Found, Rows, features_of, to_rows
from models_ml.stars.fitting import fit_star_model
from models_ml.stars.scoring import UNSCORED, StarModel, all_terms
from models_ml.text.batch import TextBatch
from models_ml.text.folds import folds_of
from models_ml.text.ngrams import Terms
from text_support import demo_reviews, sample_of

COMPLAINT = "The waiter was rude and the food was cold. Never again."
PRAISE = "Wonderful staff and delicious food. Highly recommended!"


@pytest.fixture(scope="module")
def reviews():
    return demo_reviews(1500)


@pytest.fixture(scope="module")
def model(reviews):
    return fit(*reviews)


def fit(texts, stars):
    return fit_star_model(sample_of(texts, stars))


def explain(model, texts):
    return StarExplainer(model)(texts)


def held_out(texts, stars):
    folds = folds_of(sample_of(texts, stars))
    return folds, StarModel(fit(texts, stars)).read(TextBatch(texts), folds).probabilities


def test_each_lane_of_the_solver_equals_a_linear_svc_on_its_rows():
    rng = np.random.default_rng(0)
    matrix = sparse.random_array((300, 40), density=0.1, format="csr", dtype=np.float32, rng=rng)
    variances = rng.uniform(0.2, 3, (40, solver.LANES))
    signs = np.sign(matrix @ rng.normal(size=(40, solver.LANES)) + rng.normal(0.2, 0.3, (300, 1)))
    signs = (signs * (rng.random(signs.shape) < 0.8)).astype(np.float32)
    blocks = [Rows(b.indptr.astype(int), b.indices, b.data) for b in (matrix[:90], matrix[90:])]

    weights, biases = solver.solve(blocks, np.split(signs, [90]), np.zeros(40), variances, 400)
    for lane in range(solver.LANES):
        rows, scale = signs[:, lane] != 0, np.sqrt(variances[:, lane])
        svc = LinearSVC(C=solver.COST, intercept_scaling=solver.BIAS_VARIANCE**0.5, tol=1e-9)
        svc.fit(matrix[rows].toarray() * scale, signs[rows, lane])
        np.testing.assert_allclose(weights[:, lane], svc.coef_[0] * scale, atol=1e-3)
        assert biases[lane] == pytest.approx(svc.intercept_[0], abs=1e-3)


def test_on_ample_data_the_calibrator_equals_logistic_regression():
    rng = np.random.default_rng(0)
    classes = rng.integers(5, size=20_000)
    scores = classes[:, None] * 0.3 + rng.normal(size=(len(classes), 5))
    coefficients = calibration.calibrate(scores, classes)[:6]
    odds = np.exp(coefficients[0] + scores @ coefficients[1:])
    expected = LogisticRegression(C=np.inf, tol=1e-8).fit(scores, classes).predict_proba(scores)
    np.testing.assert_allclose(odds / odds.sum(axis=1, keepdims=True), expected, atol=0.01)


def test_negation_reaches_five_tokens_or_the_end_of_its_clause():
    texts = ["Wasn’t very good but cheap", "no one of them was in time", "Not", "good. Never, ever"]
    assert [" ".join(row) for row in features_of(TextBatch(texts)).words.to_lists()] == [
        "wasn't ~very ~good but cheap",
        "no ~one ~of ~them ~was ~in time",
        "not",
        "good . never , ever",
    ]


def test_a_row_has_each_term_once_at_its_best_position():
    found = np.array([[7, 3, 7, -1, 3], [-1, -1, 5, -1, -1]], np.int32)
    no_stems = Found(np.zeros(4, int), tuple(found[:, :0]))
    rows = to_rows(Found(np.array([0, 3, 4, 5]), tuple(found)), no_stems, 8)
    by_position = 1 + 0.8 * np.exp(-np.arange(3) / 8) + 0.4 * np.exp(-np.arange(3)[::-1] / 8)
    assert (rows.offsets.tolist(), rows.terms.tolist()) == ([0, 3, 3, 4], [7, 3, 5, 3])
    values = np.append(by_position / np.linalg.norm(by_position), 1) / np.sqrt(2)
    assert rows.values == pytest.approx(values)


def test_no_review_of_a_fold_reaches_that_folds_predictions(reviews):
    texts, stars = reviews
    folds, before = held_out(texts, stars)
    _, after = held_out(texts, np.where(folds == 2, 6 - np.array(stars), stars))
    assert (before == after).all(axis=1).tolist() == (folds == 2).tolist()


def test_sharing_terms_with_another_model_changes_no_score(reviews):
    texts, stars = reviews
    batch, folds = TextBatch(texts), np.arange(len(texts)) % 6
    first, second = (fit_star_model(sample_of(texts[n::2], stars[n::2])) for n in range(2))
    terms = all_terms(first, second)
    shared = StarModel(second, terms).reread(StarModel(first, terms).read(batch, folds), folds)
    assert shared.columns() == StarModel(second).read(batch, folds).columns()


def test_a_text_that_is_left_unscored_changes_no_other(model):
    batch = TextBatch([COMPLAINT, PRAISE])
    both, one = (StarModel(model).read(batch, np.array([fold, 5])) for fold in (5, UNSCORED))
    assert one.bases.tolist() == ["base_rate", "model"]
    assert one.expected_stars[1] == both.expected_stars[1]


def test_row_order_does_not_change_the_model(reviews):
    sample = sample_of(*reviews)
    assert fit_star_model(sample[::-1]).equals(fit_star_model(sample))


def test_words_outside_the_lexicon_are_learned_and_the_lexicon_can_be_overruled():
    texts = [f"the {word} number {n}" for word in ("zorp", "sick") for n in range(100)]
    predictions = explain(fit(texts, [1] * 100 + [5] * 100), ["the zorp", "the sick"])
    assert [(each.predicted_stars, each.basis) for each in predictions] == [
        (1, "model"),
        (5, "model"),
    ]


def test_negation_turns_a_prediction_and_is_shown(model):
    good, bad = explain(model, ["The food was delicious.", "The food wasn't delicious."])
    assert good.text_stars > 4 > 3 > bad.text_stars
    assert good.words["delicious"] > 0 > bad.words["(not) delicious"]


def test_the_drivers_are_the_strongest_terms_without_punctuation():
    drivers = Drivers(Terms(pa.array([*"abcdefgh", "!", "a ,", "a b"])))
    terms = np.array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0])
    pulls = np.array([0.1, -0.9, 0.3, 0.2, 0.5, -0.4, 0.6, 0.7, 2, 2, 0.12345, 0.0004])
    first, empty, last = drivers.strongest(np.array([0, 10, 10, 12]), terms, pulls)
    assert list(first.items()) == [*zip("bhgefc", [-0.9, 0.7, 0.6, 0.5, -0.4, 0.3], strict=True)]
    assert (empty, last) == ({}, {"a b": 0.123})


@pytest.mark.parametrize("complaints", [0, 3, 15, 60])
def test_a_plain_complaint_scores_low_when_nearly_all_reviews_have_five_stars(complaints):
    pairs = list(zip(*demo_reviews(5000), strict=True))
    chosen = [pair for pair in pairs if pair[1] == 5][:1400]
    chosen += [pair for pair in pairs if pair[1] == 1][:complaints]
    complaint, praise = explain(fit(*zip(*chosen, strict=True)), [COMPLAINT, PRAISE])
    assert complaint.text_stars < 2.5
    assert praise.text_stars > 4.5


@pytest.mark.parametrize("size", [0, 1, 30, 1500])
def test_without_held_out_skill_the_lexicon_takes_over(reviews, size):
    texts, stars = reviews
    model = fit(texts[:size], random.Random(0).sample(stars, size))
    predictions = explain(model, [COMPLAINT, PRAISE, "We had lunch."])
    assert [each.basis for each in predictions] == ["lexicon", "lexicon", "base_rate"]
    assert predictions[0].text_stars < 2 < 4 < predictions[1].text_stars


@pytest.mark.parametrize(
    "text",
    ["Comimos aquí el martes.", "Maten var god, men vårt bad var kallt.", "很好吃", "?!", ""],
)
def test_a_text_that_cannot_be_read_gets_the_base_rate(model, reviews, text):
    [prediction] = explain(model, [text])
    assert (prediction.basis, prediction.words) == ("base_rate", {})
    assert prediction.text_stars == pytest.approx(np.mean(reviews[1]), abs=0.01)


@pytest.mark.parametrize("text", ["Overpriced", "👍", "Great chilaquiles and horchata"])
def test_a_short_text_is_still_read(model, text):
    assert explain(model, [text])[0].basis == "model"
