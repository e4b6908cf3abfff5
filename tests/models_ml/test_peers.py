"""Choosing peers, against a comparison of all pairs."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from sklearn.metrics.pairwise import haversine_distances

from models_ml.insights.number_sets import pack
from models_ml.insights.vocabulary import TONES
from models_ml.peers import matching
from models_ml.peers.topics import Topics, tally_topics

EARTH_KM = 6371.0088
GYM, CLINIC = np.repeat([[0.3, 0.01], [0.01, 0.3]], 50, axis=1)


def peers_of(businesses, extra_pools=()):
    """Each business is a dict of what sets it apart from an independent in one town."""
    rng = np.random.default_rng(0)
    usual = {"latitude": np.nan, "longitude": np.nan, "state_number": 1, "town_number": 1}
    usual |= {"review_count": 40, "peer_count": 5, "is_stale": False, "categories": []}
    rows = [
        usual | dict.fromkeys(["business_key", "owner_number", "brand_number"], key) | business
        for key, business in enumerate(businesses)
    ]
    pools = [
        (row["business_key"], kind, pool, True, not row["is_stale"])
        for row in rows
        for kind, pool in [("segment", "Other"), *(("category", c) for c in row["categories"])]
    ]
    counts = [
        [*rng.binomial(40, row.pop("about")), 40] if "about" in row else [0] * 101 for row in rows
    ]
    names = ["business_key", "kind", "pool", "is_seeker", "is_candidate"]
    pools = pa.table(pd.DataFrame([*pools, *extra_pools], columns=names))
    found = matching.find_peers(pa.table(pd.DataFrame(rows)), pools, np.array(counts, np.int16))
    return found.to_pandas().groupby("business_key").agg(list)


def along_a_road(*businesses):
    return [{"latitude": 40 + km / 111, "longitude": 0.0} | b for km, b in enumerate(businesses)]


@pytest.mark.parametrize("budget", [0, matching.PAIR_BUDGET])
def test_among_equals_peers_are_exactly_the_nearest(monkeypatch, budget):
    monkeypatch.setattr(matching, "PAIR_BUDGET", budget)
    monkeypatch.setattr(matching, "SEEKERS_AT_ONCE", 100)
    rng = np.random.default_rng(0)
    towns = np.array([(0, 0), (40, -75), (78, 15), (-17, 180)] * 80)
    places = towns + rng.normal(0, 0.3, towns.shape)
    found = peers_of([{"latitude": north, "longitude": east} for north, east in places])
    nearest = np.sort(EARTH_KM * haversine_distances(np.radians(places)))[:, 1:6]
    np.testing.assert_allclose(found.distance_km.tolist(), nearest, atol=0.01)


def test_without_coordinates_peers_are_of_the_same_town():
    found = peers_of([{"town_number": key % 3} for key in range(18)])
    assert all(
        np.array_equal(np.mod(peers, 3), [key % 3] * 5) for key, peers in found.peer_key.items()
    )


def test_a_business_whose_reviews_are_about_something_else_is_no_peer_and_has_none():
    found = peers_of(along_a_road({"about": GYM}, {"about": CLINIC}, {"about": GYM}))
    assert found.peer_key.to_dict() == {0: [2], 2: [0]}


def test_any_shared_category_counts_and_more_of_them_count_more():
    lists = [["Thai", "Bars"], ["Dentists"], ["Bars", "Pubs"], ["Thai", "Bars"]]
    found = peers_of(along_a_road(*({"categories": each} for each in lists)))
    assert found.peer_key[0] == [3, 2]
    assert found.peer_group[0] == ["Thai", "Bars"]


def test_a_stale_business_has_peers_but_is_nobodys():
    found = peers_of(along_a_road({}, {"is_stale": True}, {}))
    assert found.peer_key.to_dict() == {0: [2], 1: [0, 2], 2: [0]}


def test_a_rival_is_found_behind_any_number_of_own_branches(monkeypatch):
    monkeypatch.setattr(matching, "PAIR_BUDGET", 0)
    chain = [{"owner_number": -1}] * 60
    assert peers_of(along_a_road(*chain, {})).peer_key[0] == [60]
    alone = peers_of(along_a_road(*chain))
    assert (alone.peer_key[0], alone.is_own_branch[0]) == ([1, 2, 3, 4, 5], [True] * 5)


def test_named_rivals_replace_the_others_however_unlike():
    named = [(0, "named", "Mine", True, False), (2, "named", "Mine", False, True)]
    found = peers_of(along_a_road({"about": GYM}, {"about": GYM}, {"about": CLINIC}), named)
    assert found.peer_key.to_dict() == {0: [2], 1: [0]}


def test_few_reviews_do_not_make_like_businesses_unlike():
    rng = np.random.default_rng(0)
    counts = np.array([[*rng.binomial(6, GYM), 6] for _ in range(400)], np.int16)
    likeness = Topics(counts).likeness(np.arange(200), np.arange(200, 400), usual=np.ones(200))
    assert likeness.mean() > 0.95


def test_a_complaint_is_no_part_of_what_a_business_is_about():
    uses = np.array([TONES * 7, TONES * 8 + 1, TONES * 9 + 2, TONES * 8 + 2], np.int32)
    terms = pack(np.array([0, 3, 4], np.int32), uses)
    reviews = pa.record_batch({"business_key": [20, 20], "terms": terms})
    counts = tally_topics(np.array([10, 20]), [reviews])
    assert (counts[1, 7:10].tolist(), counts[1, -1], counts[0].sum()) == ([0, 2, 1], 2, 0)
