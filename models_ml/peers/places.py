"""Where businesses are: on the map if they have coordinates, else in a town."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from scipy.spatial import KDTree

from models_ml.compiled import to_numpy

EARTH_KM = 6371.0088
# What stands in for the distance between two businesses, where either lacks coordinates.
SAME_TOWN_KM, SAME_STATE_KM, ELSEWHERE_KM = 5, 100, 1000


class Places:
    """The places of rows of int_peers__members."""

    def __init__(self, members: pa.Table) -> None:
        north, east = (
            np.radians(to_numpy(members[name], np.nan)) for name in ("latitude", "longitude")
        )
        self._on_globe = np.column_stack(
            [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
        )
        self._is_located = ~np.isnan(self._on_globe).any(axis=1)
        self._states, self._towns = (
            members[name].to_numpy() for name in ("state_number", "town_number")
        )
        # Towns are numbered state by state. Within one, businesses of a like size are neighbours.
        sizes = np.log1p(members["review_count"].to_numpy())
        self._in_line = np.column_stack([1e8 * self._states + 1e2 * self._towns + sizes])

    def nearest(
        self, seekers: np.ndarray, candidates: np.ndarray, count: int
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Pairs of each seeker with its `count` nearest candidates, on the map and off it."""
        located, is_located = seekers[self._is_located[seekers]], self._is_located[candidates]
        for points, ours, theirs in [
            (self._on_globe, located, candidates[is_located]),
            (self._in_line, located, candidates[~is_located]),
            (self._in_line, seekers[~self._is_located[seekers]], candidates),
        ]:
            if len(ours) and len(theirs):
                found = min(count, len(theirs))
                _, nearest = KDTree(points[theirs]).query(points[ours], found)
                yield ours.repeat(found), theirs[np.ravel(nearest)]

    def distances_km(self, ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
        """Great-circle distances, to the metre. NaN without coordinates."""
        chords = np.linalg.norm(self._on_globe[ours] - self._on_globe[theirs], axis=1)
        return (2 * EARTH_KM * np.arcsin(np.minimum(chords / 2, 1))).round(3)

    def guesses_km(self, ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
        is_same = [places[ours] == places[theirs] for places in (self._towns, self._states)]
        return np.select(is_same, [SAME_TOWN_KM, SAME_STATE_KM], ELSEWHERE_KM)
