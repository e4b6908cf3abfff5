import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_selection import SelectKBest, chi2, mutual_info_classif
from sklearn.metrics import log_loss
from sklearn.naive_bayes import MultinomialNB

from models_ml.study import selection

TELLING = [3, 11, 17, 25]


def random_counts(seed):
    """Thirty terms, of which four each favour one number of stars."""
    random = np.random.default_rng(seed)
    stars = random.integers(1, 6, 600)
    rates = np.tile(random.uniform(0.3, 1, 30), (600, 1))
    rates[:, TELLING] *= np.where(stars[:, None] == [1, 2, 4, 5], 3, 0.3)
    return sparse.csr_array(random.poisson(rates).astype(float)), stars


@pytest.mark.parametrize("seed", range(3))
def test_chi_squared_agrees_with_scikit_learn(seed):
    counts, stars = random_counts(seed)
    expected = SelectKBest(chi2, k=12).fit(counts, stars).get_support(indices=True)
    assert list(selection.by_chi_squared(counts, stars, 12)) == list(expected)


@pytest.mark.parametrize("seed", range(3))
def test_mutual_information_agrees_with_scikit_learn(seed):
    counts, stars = random_counts(seed)
    information = mutual_info_classif(counts.toarray() > 0, stars, discrete_features=True)
    expected = sorted(np.argsort(information)[-12:])
    assert list(selection.by_mutual_information(counts, stars, 12)) == expected


@pytest.mark.parametrize("seed", range(3))
def test_the_loss_after_a_move_is_that_of_a_model_fitted_again(seed):
    counts, stars = random_counts(seed)
    is_chosen, held_out = np.arange(30) % 2 == 0, np.arange(600) % 3 == 0

    def refitted(term):
        moved = counts.toarray()[:, is_chosen ^ (np.arange(30) == term)]
        model = MultinomialNB().fit(moved[~held_out], stars[~held_out])
        return log_loss(stars[held_out], model.predict_proba(moved[held_out]), normalize=False)

    found = selection.HeldOutLoss(counts, stars).after_moving(is_chosen, np.arange(6))
    np.testing.assert_allclose(found, [refitted(term) for term in range(6)])


@pytest.mark.parametrize("search", [selection.by_forward_search, selection.by_backward_search])
def test_a_search_keeps_the_telling_terms(search):
    counts, stars = random_counts(0)
    selected = search(counts, stars, 7)
    assert len(selected) == 7
    assert set(TELLING) <= set(selected)
    assert list(search(counts, stars, 500)) == list(range(30))
