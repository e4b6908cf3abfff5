"""What a complaint costs, against least squares and against known truth."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from sklearn.linear_model import LinearRegression

from models_ml.actions.costs import Costs, fit_priors

COSTS = np.array([1.2, 0.6, 0.0])


def sums_of(key, complaints, stars):
    """A subject's rows of int_actions__sums."""
    points = np.round(25 * (stars - 1)).astype(int)
    totals = {"review_count": len(points), "point_sum": points.sum(), "square_sum": points @ points}
    present = np.flatnonzero(complaints.any(axis=0))
    return [
        {"subject_key": key, "segment": "Gyms", "aspect": "abc"[first], **totals}
        | {"place": place, "other_place": other_place}
        | {"pair_count": both.sum(), "pair_points": points[both].sum()}
        for place, first in enumerate(present)
        for other_place, second in enumerate(present)
        if first <= second and (both := complaints[:, first] & complaints[:, second]).any()
    ]


def reviews(rng, count, costs, rate=0.2):
    """Angry reviews complain of everything, including the last aspect, which costs nothing."""
    is_angry = rng.random((count, 1)) < 0.3
    complaints = rng.random((count, 3)) < np.where(is_angry, 0.7, rate)
    return complaints, 4.6 + rng.normal(0, 0.2) - complaints @ costs + rng.normal(0, 0.8, count)


def fitted(subjects):
    rows = [row for key, subject in enumerate(subjects) for row in sums_of(key, *subject)]
    sums = pa.table(pd.DataFrame(rows).sample(frac=1, random_state=0))
    costs = Costs(fit_priors(sums))(sums.to_batches()[0]).to_pandas()
    return costs.pivot(index="subject_key", columns="aspect")


def test_many_reviews_give_least_squares_and_no_cost_to_a_mere_companion():
    complaints, stars = reviews(np.random.default_rng(0), 20_000, COSTS)
    costs = fitted([(complaints, stars)]).cost.squeeze()
    np.testing.assert_allclose(costs, -LinearRegression().fit(complaints, stars).coef_, atol=0.003)
    assert stars[~complaints[:, 2]].mean() - stars[complaints[:, 2]].mean() > 0.15
    assert costs["c"] == pytest.approx(0, abs=0.04)


def test_borrowing_beats_each_business_alone_and_the_intervals_cover():
    rng = np.random.default_rng(0)
    truth = COSTS + rng.normal(0, 0.3, (300, 3))
    subjects = [reviews(rng, 25, costs) for costs in truth]
    found = fitted(subjects)
    alone = np.array([-LinearRegression().fit(*subject).coef_ for subject in subjects])
    errors = (found.cost - truth).to_numpy()
    assert np.nanmean(errors**2) < 0.5 * np.mean((alone - truth) ** 2)
    assert np.mean(abs(errors) < 1.645 * found.cost_variance**0.5) == pytest.approx(0.9, abs=0.04)


def test_a_complaint_in_every_review_still_has_a_cost():
    rng = np.random.default_rng(0)
    subjects = [reviews(rng, 40, COSTS) for _ in range(50)]
    always = np.tile([True, False, False], (40, 1))
    found = fitted([(always, rng.normal(2.4, 0.8, 40)), *subjects])
    assert found.cost.loc[0, "a"] > COSTS[0]
