import gzip
import json
import shutil

import duckdb
import pytest

from starhouse.errors import StarhouseError
from starhouse.prediction import Predictor
from support import DEMO_DATA, dbt, write_json_lines

PREDICTIONS = """
    select review_id, nb_stars, global_nb_stars, predicted_stars, text_stars, text_basis
    from staging.stg_reviews join intermediate.int_reviews__text_scores using (review_key)
"""


@pytest.fixture
def reviews():
    with gzip.open(DEMO_DATA / "review.json.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def by_review(connection):
    return {review_id: scores for review_id, *scores in connection.sql(PREDICTIONS).fetchall()}


def score(folder, reviews, **dbt_vars):
    write_json_lines(folder / "data" / "review.json", reviews)
    shutil.copy(DEMO_DATA / "business.json.gz", folder / "data")
    dbt(folder, "run", "--select", "+int_reviews__text_scores", data=folder / "data", **dbt_vars)
    with duckdb.connect(folder / "starhouse.duckdb") as connection:
        return by_review(connection)


def test_changing_a_reviews_stars_leaves_its_own_predictions_unchanged(tmp_path, demo, reviews):
    changed = next(review for review in reviews if review["stars"] == 5)
    changed["stars"] = 1
    before, after = by_review(demo), score(tmp_path, reviews)
    assert after[changed["review_id"]] == before[changed["review_id"]]
    assert sum(after[review] != before[review] for review in before) > len(before) / 2


def test_borrowed_models_score_a_file_without_stars(tmp_path, demo_warehouse, demo, reviews):
    known = [review | {"stars": None} for review in reviews[:50]]
    new = [review | {"review_id": f"new {n}", "user_id": "other"} for n, review in enumerate(known)]
    scores = score(tmp_path, known + new, model_from=str(demo_warehouse))

    # The models were fitted on the known reviews, so they keep their held-out predictions.
    held_out = by_review(demo)
    assert all(scores[review["review_id"]] == held_out[review["review_id"]] for review in known)

    segments = dict(demo.sql("select business_id, segment from dim_businesses").fetchall())
    star_model = Predictor(demo_warehouse)
    naive_bayes = {name: Predictor(demo_warehouse, "nb", name) for name in {*segments.values()}}
    for review in new:
        [best] = star_model.predict(f"\n{review['text']}\n")
        [paper] = naive_bayes[segments[review["business_id"]]].predict(review["text"])
        nb_stars, _, *stars = scores[review["review_id"]]
        assert nb_stars == paper.predicted_stars
        assert stars == [best.predicted_stars, best.text_stars, best.basis]


def test_the_demos_reviews_are_english_or_too_short_to_tell(demo):
    counts = dict(demo.sql("select language, count(text) from fct_reviews group by 1").fetchall())
    assert counts["en"] > 0.99 * sum(counts.values())


def test_a_source_warehouse_without_models_is_refused(tmp_path):
    source_warehouse = tmp_path / "empty.duckdb"
    duckdb.connect(source_warehouse).close()
    with pytest.raises(StarhouseError, match="Name another warehouse"):
        dbt(
            tmp_path,
            "run",
            "--select",
            "int_reviews__borrowed_sample",
            model_from=str(source_warehouse),
        )
