"""A business's most frequent words, and the terms that set its praise and complaints apart.

A term tells if it is far more common in this business's praise, or complaints, than in those of
the rest of its group, and if it leans to that tone more than the business's terms do on the whole.
With nobody else in the group, the business's opposite tone stands in for the others.
"""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.special import rel_entr

from models_ml.compiled import as_strings, kernel, scratch, to_numpy
from models_ml.insights.number_sets import unpack
from models_ml.insights.vocabulary import TONES
from models_ml.text.tokenizer import split_chunks

COMPLAINT, PRAISE = 0, TONES - 1
# More than the mart keeps, since it drops those that only repeat the business's name.
TERMS_PER_KIND = 14
MIN_FREQUENT_REVIEWS, MIN_TELLING_REVIEWS = 2, 4
MIN_LIFT = 1.5
# Half the G statistic. By chance, about one term in 30,000 is so far above its expected count.
MIN_SURPRISE = 8
# "Pad thai" says more than "thai", though it is used less.
PHRASE_BONUS = 2
# A term at a business, with the reviews that use it in each tone.
COUNT = np.dtype([("business", np.int32), ("term", np.int32), ("by_tone", np.int32, TONES)])
CANDIDATE = np.dtype(
    [(name, np.int32) for name in ("business", "term", "reviews")]
    + [(name, np.float64) for name in ("score", "lift")]
)


def tally_terms(group_count: int, term_count: int, batches: Iterable[pa.RecordBatch]) -> np.ndarray:
    """For each group, how many rows of int_words__reviews use each term in each tone."""
    counts = np.zeros((group_count, term_count * TONES), np.int32)
    for reviews in batches:
        _tally(to_numpy(reviews["group_number"], 0), *unpack(reviews["terms"]), counts)
    return counts


class TellingTerms:
    """A function from whole businesses' rows of int_words__reviews, in order, to their terms."""

    def __init__(self, vocabulary: pa.Table, group_counts: np.ndarray) -> None:
        self._terms = as_strings(vocabulary.sort_by("term_number")["term"])
        words = split_chunks(self._terms)
        self._ends = words.ids[np.column_stack([words.offsets[:-1], words.offsets[1:] - 1])]
        self._ranks = np.array(pc.rank(self._terms), np.int64)
        self._is_phrase = np.diff(words.offsets) > 1
        self._may_tell = to_numpy(vocabulary.sort_by("term_number")["may_tell"], False)
        self._group_counts = group_counts
        self._group_totals = np.column_stack(
            [self._group_counts[:, tone::TONES].sum(axis=1) for tone in range(TONES)]
        )

    def __call__(self, reviews: pa.RecordBatch) -> pa.RecordBatch:
        keys, firsts = np.unique(to_numpy(reviews["business_key"], 0), return_index=True)
        groups = to_numpy(reviews["group_number"], 0)[firsts]
        offsets, uses = unpack(reviews["terms"])
        counts, totals = scratch(len(uses), COUNT), np.zeros((len(keys), TONES), np.int64)
        offsets = offsets[np.append(firsts, len(reviews))]
        tally = np.zeros(len(self._terms) * TONES, np.int32)
        counts = counts[: _count(offsets, uses, tally, counts, totals)]
        kinds = {
            "frequent": self._frequent(counts),
            "praise": self._telling(counts, totals, groups, PRAISE),
            "complaint": self._telling(counts, totals, groups, COMPLAINT),
        }
        return pa.concat_batches(
            [self._best(kind, candidates, keys) for kind, candidates in kinds.items()]
        )

    def _frequent(self, counts: np.ndarray) -> np.ndarray:
        words = counts[~self._is_phrase[counts["term"]]]
        used = np.einsum("ij->i", words["by_tone"])
        return _candidates(words, used, used, np.full(len(words), np.nan))

    def _telling(
        self, counts: np.ndarray, totals: np.ndarray, groups: np.ndarray, tone: int
    ) -> np.ndarray:
        tones = [tone, PRAISE - tone]
        used, opposed = counts["by_tone"][:, tones].T
        is_used = (used >= MIN_TELLING_REVIEWS) & (used > opposed)
        counts = counts[is_used & self._may_tell[counts["term"]]]
        used, opposed = counts["by_tone"][:, tones].T
        total, opposed_total = totals[counts["business"]][:, tones].T

        groups = groups[counts["business"]]
        others = self._group_counts[groups, TONES * counts["term"] + tone] - used
        others_total = self._group_totals[groups, tone] - total
        has_peers = others_total > 0
        others = np.where(has_peers, others, opposed)
        others_total = np.where(has_peers, others_total, opposed_total)

        rate = (used + others) / (total + others_total)
        surprise = rel_entr(used, rate * total) + rel_entr(others, rate * others_total)
        # Half a use is added, so that a term that nobody else uses is not infinitely rare.
        lift = used / total * others_total / (others + 0.5)
        leans = used * opposed_total >= opposed * total
        score = surprise * np.where(self._is_phrase[counts["term"]], PHRASE_BONUS, 1)
        candidates = _candidates(counts, used, score, np.where(has_peers, lift, np.nan))
        return candidates[(surprise >= MIN_SURPRISE) & (lift >= MIN_LIFT) & leans]

    def _best(self, kind: str, candidates: np.ndarray, keys: np.ndarray) -> pa.RecordBatch:
        is_chosen = np.zeros(len(candidates), np.bool_)
        taken_by = np.full(3 * len(self._ends), -1, np.int32)
        _choose(candidates, self._ranks, self._ends, taken_by, is_chosen)
        best = candidates[is_chosen]
        return pa.record_batch(
            {
                "business_key": keys[best["business"]],
                "kind": pa.repeat(kind, len(best)),
                "term": self._terms.take(best["term"]),
                "review_count": best["reviews"],
                "score": best["score"],
                "lift": pa.array(best["lift"], from_pandas=True),
            }
        )


def _candidates(
    counts: np.ndarray, reviews: np.ndarray, score: np.ndarray, lift: np.ndarray
) -> np.ndarray:
    columns = [counts["business"], counts["term"], reviews, score.round(6), lift]
    return np.rec.fromarrays(columns, dtype=CANDIDATE).view(np.ndarray)


@kernel
def _tally(groups: np.ndarray, offsets: np.ndarray, uses: np.ndarray, counts: np.ndarray) -> None:
    for review, group in enumerate(groups):
        own = counts[group]
        for use in uses[offsets[review] : offsets[review + 1]]:
            own[use] += 1


@kernel
def _count(
    offsets: np.ndarray, uses: np.ndarray, tally: np.ndarray, counts: np.ndarray, totals: np.ndarray
) -> int:
    """Fill `counts` with the terms that each business's reviews share, and `totals` by tone."""
    count = 0
    for business in range(len(totals)):
        own = uses[offsets[business] : offsets[business + 1]]
        for use in own:
            tally[use] += 1
        for use in own:
            term, reviews = use // TONES, 0
            row = counts[count]
            row.business, row.term = business, term
            for tone in range(TONES):
                used, tally[TONES * term + tone] = tally[TONES * term + tone], 0
                row.by_tone[tone] = used
                totals[business, tone] += used
                reviews += used
            count += reviews >= MIN_FREQUENT_REVIEWS
    return count


@kernel
def _choose(
    candidates: np.ndarray,
    ranks: np.ndarray,
    ends: np.ndarray,
    taken_by: np.ndarray,
    is_chosen: np.ndarray,
) -> None:
    """Each business's best candidates, passing over any that shares a word with a better one.

    Ties go by `ranks`, the terms' alphabetical order.
    """
    start = 0
    for stop in range(1, len(candidates) + 1):
        business = candidates[start].business
        if stop < len(candidates) and candidates[stop].business == business:
            continue
        for _ in range(TERMS_PER_KIND):
            best, best_order = -1, (0.0, 1)
            for at in range(start, stop):
                term = candidates[at].term
                order = candidates[at].score, -ranks[term]
                if order > best_order and (
                    taken_by[ends[term, 0]] != business and taken_by[ends[term, 1]] != business
                ):
                    best, best_order = at, order
            if best < 0:
                break
            is_chosen[best] = True
            for word in ends[candidates[best].term]:
                taken_by[word] = business
        start = stop
