"""The evaluation marts of the demo, against scikit-learn and statsmodels on its reviews."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

STARS = [1, 2, 3, 4, 5]
MODELS = ["majority class", "TextBlob", "global Naive Bayes", "segment Naive Bayes", "star model"]


@pytest.fixture
def reviews(demo):
    """Every rated text, with a column for each model's stars."""
    rows = demo.sql("""
        select
            segment, floor(stars + 0.5) as stars, text_stars,
            review_key % 5 as fold, floor(polarity * 20) as band,
            global_nb_stars as "global Naive Bayes", nb_stars as "segment Naive Bayes",
            predicted_stars as "star model"
        from intermediate.int_reviews__scored
        join intermediate.int_businesses using (business_key)
        where stars is not null and polarity is not null
    """).df()
    for fold in range(5):
        training, is_judged = rows[rows.fold != fold], rows.fold == fold
        majority = training.stars.mode().max()
        by_band = training.groupby("band").stars.agg(lambda stars: stars.mode().max())
        by_segment = training.groupby("segment").stars.agg(lambda stars: stars.mode().max())
        rows.loc[is_judged, "majority class"] = majority
        rows.loc[is_judged, "segment majority"] = rows.segment.map(by_segment).fillna(majority)
        rows.loc[is_judged, "TextBlob"] = rows.band.map(by_band).fillna(majority)
    return rows


def in_segment(reviews, segment):
    if segment == "(all)":
        return reviews
    rows = reviews[reviews.segment == segment]
    return rows.assign(**{"majority class": rows["segment majority"]})


def test_accuracy(demo, reviews):
    found = demo.sql("from rpt_model_accuracy").df()
    assert len(found) == len(MODELS) * (reviews.segment.nunique() + 1)
    for row in found.itertuples():
        rows = in_segment(reviews, row.segment)
        right = (rows.stars == rows[row.model]).sum()
        interval = proportion_confint(right, len(rows), method="wilson")
        assert (row.review_count, row.accuracy) == (len(rows), right / len(rows))
        assert (row.accuracy_low, row.accuracy_high) == pytest.approx(interval, abs=1e-4)
        assert row.mse == pytest.approx(metrics.mean_squared_error(rows.stars, rows[row.model]))
        if row.model == "star model":
            expected = metrics.mean_squared_error(rows.stars, rows.text_stars)
            assert row.expected_stars_mse == pytest.approx(expected)


@pytest.mark.parametrize("segment", ["(all)", "Restaurants"])
@pytest.mark.parametrize("model", MODELS)
def test_confusion_precision_and_recall(demo, reviews, segment, model):
    rows = in_segment(reviews, segment)
    chosen = f"where segment = '{segment}' and model = '{model}' order by stars"
    confusion = demo.sql(f"from rpt_model_confusion {chosen}, predicted_stars").df()
    classes = demo.sql(f"from rpt_model_classes {chosen}").df()

    matrix = metrics.confusion_matrix(rows.stars, rows[model], labels=STARS)
    precision, recall, _, support = metrics.precision_recall_fscore_support(
        rows.stars, rows[model], labels=STARS, zero_division=np.nan
    )
    np.testing.assert_equal(confusion.review_count.to_numpy(), matrix.ravel())
    np.testing.assert_allclose(confusion.share_of_stars, (matrix / support[:, None]).ravel())
    np.testing.assert_allclose(
        classes[["precision", "recall", "review_count"]].T, [precision, recall, support]
    )


def test_comparisons_are_paired(demo, reviews):
    found = demo.sql("from rpt_model_comparisons where review_count > 1000").df()
    assert len(found) >= 4
    for row in found.itertuples():
        rows = in_segment(reviews, row.segment)
        model, baseline = (1.0 * (rows[name] == rows.stars) for name in (row.model, row.baseline))
        low, high = stats.ttest_rel(model, baseline).confidence_interval()
        assert row.accuracy_gain == pytest.approx(model.mean() - baseline.mean())
        assert (row.gain_low, row.gain_high) == pytest.approx((low, high), abs=3e-4)
        assert row.verdict.startswith("Yes" if low > 0 else "No, " if high < 0 else "No clear")


def test_a_segment_without_its_own_model_says_so(demo):
    verdicts = demo.sql("""
        select verdict from rpt_model_comparisons
        where model = 'segment Naive Bayes'
            and segment not in (select segment from rpt_naive_bayes_weights)
    """).fetchall()
    assert {verdict[:11] for (verdict,) in verdicts} == {"Not tested:"}


@pytest.mark.parametrize("stars", STARS)
def test_telling_words(demo, stars):
    weights = demo.sql("from rpt_naive_bayes_weights where segment = 'Restaurants'").df()
    chances = np.exp(weights.pivot(index="term", columns="stars", values="log_probability"))
    own, others = chances[stars].drop("(prior)"), chances.drop(columns=stars)
    lift = own / np.average(others.drop("(prior)"), axis=1, weights=others.loc["(prior)"])
    expected = (np.log(lift) * np.sqrt(own)).round(10).nlargest(10).index

    found = demo.sql(f"""
        from rpt_telling_words where segment = 'Restaurants' and stars = {stars} order by term_rank
    """).df()
    assert list(found.term) == list(expected)
    np.testing.assert_allclose(found.lift, lift[expected])
