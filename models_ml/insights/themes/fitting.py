"""The terms of every aspect: built in, discovered in a sample of each segment, and the user's."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from threadpoolctl import threadpool_limits

from models_ml.insights.aspect_terms import (
    ADDED,
    AMBIGUOUS,
    BUILT_IN_ASPECTS,
    DISCOVERED,
    IDIOM,
    NARROW,
    PLAIN,
    RELATED,
    AspectTerms,
    Term,
    built_in_terms,
    to_table,
)
from models_ml.insights.themes.growing import Theme, grow_themes
from models_ml.insights.themes.subjects import find_subjects
from models_ml.insights.themes.usage import Usage
from models_ml.text.batch import TextBatch
from models_ml.text.languages import CODES, ENGLISH, USUAL

# A segment with this many sampled reviews has themes of its own. Smaller ones share theirs.
OWN_THEMES_REVIEWS = 500
# The most reviews that are read of the largest segment, and of each other.
MOST_REVIEWS, MOST_OTHER_REVIEWS = 15_000, 5000
# The reviews that a segment's main language needs to have themes, and that any other does.
MAIN_LANGUAGE_REVIEWS, OTHER_LANGUAGE_REVIEWS = 30, 500
# Texts that open alike for this many characters are copies.
OPENING = 100
# An aspect of some trades is present where this share of the reviews use its plain terms.
PRESENT_SHARE = 0.15
# An aspect does not fit reviews in which under this share of its terms are plain.
PLAIN_SHARE = 0.2
TAKEN_NAMES = [IDIOM, *BUILT_IN_ASPECTS, *(name.removesuffix("s") for name in BUILT_IN_ASPECTS)]


@threadpool_limits.wrap(1, "blas")
def fit_aspect_terms(sample: pa.Table, aspect_segments: pa.Table, choices: pa.Table) -> pa.Table:
    """The rows of int_aspect_terms, from those of the models that it is built on."""
    chosen = [tuple(row.values()) for row in choices.select(["kind", "aspect", "item"]).to_pylist()]
    added = [Term(aspect, term, ADDED) for kind, aspect, term in chosen if kind == "term"]
    renamed = {old.lower(): new for kind, new, old in chosen if kind == "theme"}
    finder = _Finder(added, aspect_segments.to_pandas())
    discovered = [
        term._replace(segment=segment)
        for reviews in _by_segment(sample)
        for term in finder.discover(reviews)
        for segment in reviews["segment"].unique()
    ]
    return to_table(sorted([*built_in_terms(), *_rename(discovered, renamed), *added], key=str))


def _by_segment(sample: pa.Table) -> list[pd.DataFrame]:
    """The largest first."""
    reviews = sample.select(["review_key", "segment", "name", "stars", "text"]).to_pandas()
    reviews = reviews.dropna(subset="text").sort_values("review_key")
    reviews = reviews[~reviews["text"].str[:OPENING].str.lower().duplicated()]
    is_large = reviews.groupby("segment")["text"].transform("size") >= OWN_THEMES_REVIEWS
    groups = [group for _, group in reviews.groupby(reviews["segment"].where(is_large, ""))]
    return [
        group[: MOST_OTHER_REVIEWS if place else MOST_REVIEWS]
        for place, group in enumerate(sorted(groups, key=len, reverse=True))
    ]


def _rename(terms: list[Term], renamed: dict[str, str]) -> list[Term]:
    """A theme is known by its name, or else by any of its terms. `IDIOM` drops it."""
    themes = [term for term in terms if term.aspect not in {IDIOM, *BUILT_IN_ASPECTS}]
    names = {term.aspect for term in themes}
    by_term = {
        term.aspect: renamed[term.term] for term in themes if term.term in renamed.keys() - names
    }
    new_names = by_term | {name: renamed[name] for name in names & renamed.keys()}
    return [
        term._replace(aspect=new_names.get(term.aspect, term.aspect))
        for term in terms
        if new_names.get(term.aspect) != IDIOM
    ]


class _Finder:
    """Finds themes in one group of reviews after another, and gives the same theme one name."""

    def __init__(self, added: list[Term], aspect_segments: pd.DataFrame) -> None:
        self._terms = [*built_in_terms(), *added]
        self._aspect_segments = aspect_segments
        self._themes: list[Theme] = []
        self._matcher = AspectTerms(to_table(self._terms))

    def discover(self, reviews: pd.DataFrame) -> Iterator[Term]:
        batch = TextBatch(pa.array(reviews["text"]))
        matches = self._matcher.find(batch, pa.array(reviews["segment"]))
        kinds = self._matcher.kinds[matches["meaning"]]
        matches["meaning"] = self._matcher.aspects[matches["meaning"]]
        names = pd.Series(np.array(self._matcher.names, object)[matches["meaning"]])
        present = self._present(names, matches["text"], kinds, len(reviews))
        is_listed = self._aspect_segments["segment"].isin(reviews["segment"])
        suited = {*present, *self._aspect_segments["aspect"][is_listed]}
        silent = set() if suited else _unfit(names, kinds)
        yield from (
            Term(IDIOM, term.term, DISCOVERED, term.language)
            for term in self._terms
            if term.aspect in silent and term.origin != ADDED
        )

        is_released = names.isin([*silent, *set(self._aspect_segments["aspect"]) - suited])
        # Where people come to eat, noise and crowds are what they mean by the ambience.
        is_kept = (names == "ambience") & (present[:1] == ["food"])
        known = matches[~(is_released | ((kinds == NARROW) & ~is_kept)).to_numpy(bool)]

        businesses = TextBatch(pa.array(reviews["name"], pa.large_string()))
        languages = np.maximum(batch.languages, ENGLISH)
        told = Counter(batch.languages[batch.languages > 0].tolist() or [ENGLISH])
        for place, (language, _) in enumerate(told.most_common()):
            code, is_read = CODES[language], languages == language
            fewest = OTHER_LANGUAGE_REVIEWS if place else MAIN_LANGUAGE_REVIEWS
            if code in USUAL and is_read.sum() >= fewest:
                subjects = find_subjects(batch, businesses, is_read, code, known)
                usage = Usage(subjects, reviews["stars"].to_numpy(float, na_value=np.nan))
                yield from self._terms_of(usage, code if place else None)

    def _terms_of(self, usage: Usage, language: str | None) -> Iterator[Term]:
        themes, extensions = grow_themes(usage, TAKEN_NAMES)
        for theme in themes:
            name = self._shared_name(theme)
            for term in theme.terms:
                kind = PLAIN if term in theme.plain_terms else RELATED
                yield Term(name, term, DISCOVERED, language, kind=kind)
        for term, aspect in extensions.items():
            yield Term(self._matcher.names[aspect], term, DISCOVERED, language, kind=RELATED)

    def _shared_name(self, theme: Theme) -> str:
        for earlier in self._themes:
            if theme.name in earlier.terms and earlier.name in theme.terms:
                return earlier.name
        self._themes.append(theme)
        return theme.name

    def _present(
        self, names: pd.Series, texts: np.ndarray, kinds: np.ndarray, text_count: int
    ) -> list[str]:
        """The aspects of some trades that these matches bring up, the commonest first."""
        counts = pd.Series(texts).where(kinds == PLAIN).groupby(names).nunique()
        trades = set(self._aspect_segments["aspect"])
        return [
            name
            for name in names.value_counts().index
            if name in trades and counts[name] >= PRESENT_SHARE * text_count
        ]


def _unfit(names: pd.Series, kinds: np.ndarray) -> set[str]:
    """The aspects that are brought up mostly by terms with other senses, such as "bug"."""
    shares = pd.Series(kinds != AMBIGUOUS).groupby(names).mean()
    return set(shares[shares < PLAIN_SHARE].index)
