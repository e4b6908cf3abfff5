"""Each business's peers: of its nearest neighbours in each of its pools, the most alike.

A pool is a category, a segment, or rivals that the user named. No step compares all pairs.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer

from models_ml.peers.places import Places
from models_ml.peers.topics import Topics

# Small data can afford more neighbours, which matters where few nearby businesses are alike.
PAIR_BUDGET, FEWEST_NEIGHBOURS = 1_000_000, 16
SEEKERS_AT_ONCE = 20_000
CATEGORY_WEIGHT = 0.6
# Businesses that share no category must be this alike in their reviews. Too few reviews to tell
# leave two businesses just alike, unless their categories say otherwise.
MIN_TOPIC_LIKENESS, USUAL_LIKENESS, UNLIKE_CATEGORIES_LIKENESS = 0.6, 0.65, 0.4
# Likeness is traded for nearness, and for having enough reviews to be compared with.
LOSS_PER_DOUBLED_DISTANCE, NEXT_DOOR_KM = 0.05, 2
GAIN_PER_DOUBLED_REVIEWS, ENOUGH_REVIEWS = 0.03, 32
SCHEMA = pa.schema(
    {
        "business_key": pa.int64(),
        "peer_key": pa.int64(),
        "peer_rank": pa.int64(),
        "peer_group": pa.string(),
        "distance_km": pa.float64(),
        "likeness": pa.float64(),
        "is_own_branch": pa.bool_(),
        "is_named": pa.bool_(),
    }
)


def find_peers(members: pa.Table, pools: pa.Table, topic_counts: np.ndarray) -> pa.Table:
    """Peers, from the rows of int_peers__members in order of key, and those of int_peers__pools."""
    if not len(members):
        return SCHEMA.empty_table()
    return _Matcher(members, pools, Topics(topic_counts)).match(members["peer_count"][0].as_py())


class _Matcher:
    def __init__(self, members: pa.Table, pools: pa.Table, topics: Topics) -> None:
        self._keys = members["business_key"].to_numpy()
        self._owners = members["owner_number"].to_numpy()
        self._brands = members["brand_number"].to_numpy()
        reviews = np.minimum(members["review_count"].to_numpy(), ENOUGH_REVIEWS)
        self._gains = GAIN_PER_DOUBLED_REVIEWS * np.log2(reviews)
        self._places, self._topics = Places(members), topics

        by_pool = [("kind", "ascending"), ("pool", "ascending")]
        pools = pools.sort_by([*by_pool, ("business_key", "ascending")])
        self._rows = np.searchsorted(self._keys, pools["business_key"].to_numpy())
        self._seeks = pools["is_seeker"].to_numpy()
        self._is_sought = pools["is_candidate"].to_numpy()
        distinct = pools.group_by(["kind", "pool"]).aggregate([([], "count_all")]).sort_by(by_pool)
        sizes = distinct["count_all"].to_numpy()
        self._starts, self._stops = np.cumsum(sizes) - sizes, np.cumsum(sizes)
        self._names, self._kinds = distinct["pool"], np.array(distinct["kind"].to_pylist())

        listed = np.repeat(self._kinds == "category", sizes)
        cells = self._rows[listed], np.repeat(np.arange(len(sizes)), sizes)[listed]
        listings = sparse.csr_array((np.ones(listed.sum()), cells), (len(self._keys), len(sizes)))
        self._categories = sparse.csr_array(TfidfTransformer().fit_transform(listings))
        self._is_listed = np.diff(self._categories.indptr) > 0

    def match(self, peer_count: int) -> pa.Table:
        neighbours = max(PAIR_BUDGET // len(self._rows), FEWEST_NEIGHBOURS, 2 * peer_count)
        found = [
            _best(self._score(pool, ours, theirs), peer_count)
            # A pair is credited to the smallest pool that holds it.
            for pool in np.argsort(self._stops - self._starts, kind="stable")
            for ours, theirs in self._pairs(pool, neighbours)
        ]
        if not found:
            return SCHEMA.empty_table()
        peers = {name: np.concatenate([part[name] for part in found]) for name in found[0]}
        peers = _best(peers, peer_count)
        columns = {
            "business_key": self._keys[peers["ours"]],
            "peer_key": self._keys[peers["theirs"]],
            "peer_rank": _places_in_runs(peers["ours"]) + 1,
            "peer_group": self._names.take(peers["pool"]),
            "distance_km": pa.array(peers["distance"], from_pandas=True),
            "likeness": peers["likeness"],
            "is_own_branch": peers["is_own"],
            "is_named": self._kinds[peers["pool"]] == "named",
        }
        return pa.table(columns).cast(SCHEMA)

    def _pairs(self, pool: int, count: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """A pool's seekers, some at a time, with their neighbours."""
        span = slice(self._starts[pool], self._stops[pool])
        seekers, candidates = (
            self._rows[span][self._seeks[span]],
            self._rows[span][self._is_sought[span]],
        )
        for start in range(0, len(seekers), SEEKERS_AT_ONCE):
            some = seekers[start : start + SEEKERS_AT_ONCE]
            for ours, theirs in self._places.nearest(some, candidates, count + 1):
                yield ours, theirs
                # Where a chain's own branches crowd out its rivals, look again without them.
                sisters = ours[self._owners[ours] == self._owners[theirs]]
                crowded, sister_counts = np.unique(sisters, return_counts=True)
                crowded = crowded[sister_counts > count / 2]
                for owner in np.unique(self._owners[crowded]):
                    rivals = candidates[self._owners[candidates] != owner]
                    yield from self._places.nearest(
                        crowded[self._owners[crowded] == owner], rivals, count
                    )

    def _score(self, pool: int, ours: np.ndarray, theirs: np.ndarray) -> dict[str, np.ndarray]:
        """The pairs that are alike enough, with all that `_best` chooses by."""
        is_own = (self._owners[ours] == self._owners[theirs]) | (
            self._brands[ours] == self._brands[theirs]
        )
        are_listed = self._is_listed[ours] & self._is_listed[theirs]
        in_category = (self._categories[ours] * self._categories[theirs]).sum(axis=1)
        usual = np.where(
            are_listed & (in_category == 0), UNLIKE_CATEGORIES_LIKENESS, USUAL_LIKENESS
        )
        in_topic = self._topics.likeness(ours, theirs, usual).round(6)
        weight = CATEGORY_WEIGHT * are_listed
        likeness = (weight * in_category + (1 - weight) * in_topic).round(6)

        distance = self._places.distances_km(ours, theirs)
        away = np.where(np.isnan(distance), self._places.guesses_km(ours, theirs), distance)
        loss = LOSS_PER_DOUBLED_DISTANCE * np.log2(1 + away / NEXT_DOOR_KM)
        is_named = self._kinds[pool] == "named"
        pairs = {
            "ours": ours,
            "theirs": theirs,
            "pool": np.full(len(ours), pool),
            "is_own": is_own,
            # Named rivals, else other rivals, else its own branches: never a mixture.
            "tier": np.where(is_own, 2, 0 if is_named else 1),
            "merit": (likeness - loss + self._gains[theirs]).round(6),
            "likeness": likeness,
            "distance": distance,
        }
        is_alike = (self._kinds[pool] != "segment") | (in_topic >= MIN_TOPIC_LIKENESS)
        return _taken(pairs, is_alike & (ours != theirs))


def _best(pairs: dict[str, np.ndarray], count: int) -> dict[str, np.ndarray]:
    """Each seeker's best pairs of its best tier, in order. Of a pair found twice, the first."""
    # Tiers lie further apart than any two merits, and one key is quicker to sort by than three.
    standing = 100 * pairs["ours"] + 10 * pairs["tier"] - pairs["merit"]
    rows = np.lexsort([pairs["theirs"], standing])
    ours, theirs, tiers = (pairs[name][rows] for name in ("ours", "theirs", "tier"))
    is_new = (np.diff(ours, prepend=-1) != 0) | (np.diff(theirs, prepend=-1) != 0)
    is_kept = is_new & (tiers == tiers[np.arange(len(rows)) - _places_in_runs(ours)])
    return _taken(pairs, rows[is_kept][_places_in_runs(ours[is_kept]) < count])


def _taken(columns: dict[str, np.ndarray], rows: np.ndarray) -> dict[str, np.ndarray]:
    return {name: column[rows] for name, column in columns.items()}


def _places_in_runs(ordered: np.ndarray) -> np.ndarray:
    """0 for the first of each run of equal values, 1 for the second, and so on."""
    rows = np.arange(len(ordered))
    return rows - np.maximum.accumulate(rows * (np.diff(ordered, prepend=-1) != 0))
