"""The Python API on the demo. The notebook's test builds through it."""

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import starhouse
from starhouse.prediction import Predictor


@pytest.fixture
def warehouse(demo_warehouse):
    return starhouse.open(demo_warehouse)


def test_ratings_are_the_mart_with_the_best_ranked_first(warehouse, demo):
    stored = dict(demo.sql("select business_id, rating from fct_business_ratings").fetchall())
    ratings = warehouse.ratings
    assert set(ratings.business_id) == set(stored)
    ranked = ratings.head(ratings.is_ranked.sum())
    assert ranked.is_ranked.all()
    assert list(ranked.rating) == sorted(map(stored.get, ranked.business_id), reverse=True)


def test_sql_takes_parameters_and_cannot_write(warehouse):
    assert warehouse.sql("select $word as word", {"word": "it's"}).word.item() == "it's"
    with pytest.raises(starhouse.StarhouseError, match="read-only"):
        warehouse.sql("drop table dim_businesses")


def test_a_warehouse_holds_no_lock_and_names_one_that_is_held(tmp_path):
    duckdb.connect(tmp_path / "own.duckdb").close()
    warehouse = starhouse.open(tmp_path / "own.duckdb")
    warehouse.sql("select 1")
    with duckdb.connect(warehouse.path), pytest.raises(starhouse.StarhouseError, match="Close it"):
        warehouse.sql("select 1")


def test_predict_keeps_the_index_and_the_gaps(warehouse):
    texts = ["Rude staff.", None, np.nan, " ", "Lovely food!", pd.NA]
    found = warehouse.predict(pd.Series(texts, index=list("fedcaa"), dtype=object))
    assert list(found.index) == list("fedcaa")
    assert list(found.isna().all(axis=1)) == [False, True, True, True, False, True]
    rude, lovely = Predictor(warehouse.path).predict(["Rude staff.", "Lovely food!"])
    assert list(found.text_stars.dropna()) == [rude.text_stars, lovely.text_stars]
    assert list(found.filter(like="probability").iloc[0]) == rude.probabilities


@pytest.mark.parametrize(
    ("texts", "is_rated"),
    [("Fine", [True]), ([], []), ([None], [False]), (pa.array([None, "Fine"]), [False, True])],
)
def test_predict_takes_any_sequence_of_texts(warehouse, texts, is_rated):
    assert list(warehouse.predict(texts).predicted_stars.notna()) == is_rated


@pytest.mark.parametrize("make", [pd.DataFrame, pa.table, dict])
def test_predict_refuses_a_table(warehouse, make):
    table = make({"text": ["Fine"]})
    with pytest.raises(starhouse.StarhouseError, match="one column"):
        warehouse.predict(table)
    with pytest.raises(starhouse.StarhouseError, match="one column"):
        list(Predictor(warehouse.path).predict(table))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"data": "absent.csv"}, "no file or folder"),
        ({"data": []}, "is empty"),
        ({"data": {"text": ["Fine"]}}, "from a dict"),
        ({"data": pd.DataFrame({"text": []})}, "No reviews|empty"),
        ({"data": pd.DataFrame({"tags": [{}]})}, "Drop that column"),
        ({"asof": "2024-01-01"}, "Did you mean as_of"),
        ({"engine": "sqlite"}, "duckdb or spark"),
        ({"memory": "lots"}, "such as 4GB"),
    ],
)
def test_build_raises_the_commands_messages(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(starhouse.StarhouseError, match=message):
        starhouse.build(**options)
    assert list(tmp_path.iterdir()) == []
