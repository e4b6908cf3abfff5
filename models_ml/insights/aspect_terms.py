"""The terms that bring up aspects, and where a text uses them."""

import itertools
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from models_ml.compiled import as_strings, to_numpy
from models_ml.insights.lists import read_lists
from models_ml.insights.phrases import (
    LANGUAGE_PLACES,
    NOT_LISTED,
    Phrases,
    as_phrases,
    language_places,
    places_of,
)
from models_ml.text.batch import TextBatch
from models_ml.text.languages import USUAL

# The name and the number of no aspect.
IDIOM, NO_ASPECT = "none", 0
BUILT_IN_ASPECTS = [aspect for aspect in read_lists("terms")["en"] if aspect != IDIOM]
ENDINGS = ("es", "s", "")
# Where two list the same term, the later origin wins.
ORIGINS = BUILT_IN, DISCOVERED, ADDED = "built in", "discovered", "added"
# The kinds that terms.toml explains. A term is plain unless it is listed as another.
KINDS = PLAIN, AMBIGUOUS, NARROW, RELATED = "plain", "ambiguous", "narrow", "related"


class Term(NamedTuple):
    """A row of int_aspect_terms. Without a language or a segment, it holds for every one."""

    aspect: str
    term: str
    origin: str
    language: str | None = None
    segment: str | None = None
    kind: str = PLAIN


def built_in_terms() -> list[Term]:
    kinds = {term: kind for kind, terms in read_lists("terms")["kinds"].items() for term in terms}
    return [
        Term(aspect, term, BUILT_IN, code, kind=kinds.get(term, PLAIN))
        for code in USUAL
        for aspect, terms in read_lists("terms")[code].items()
        for term in terms
    ]


def to_table(terms: list[Term]) -> pa.Table:
    schema = pa.schema(dict.fromkeys(Term._fields, pa.string()))
    return pa.Table.from_pylist([term._asdict() for term in dict.fromkeys(terms)], schema)


class AspectTerms:
    """A matcher made from the rows of int_aspect_terms.

    A match of meaning m is a term of the kind `kinds[m]`, for the aspect `names[aspects[m]]`.
    """

    def __init__(self, table: pa.Table) -> None:
        terms = [Term(**row) for row in table.select(Term._fields).to_pylist()]
        terms.sort(key=lambda term: (term.aspect, term.term, term.kind))
        self.names = [IDIOM, *sorted({term.aspect for term in terms} - {IDIOM})]
        # The first meaning is `NOT_LISTED`.
        senses = [(IDIOM, ""), *itertools.product(self.names, KINDS)]
        self.aspects = np.array([self.names.index(aspect) for aspect, _ in senses], np.int32)
        self.kinds = np.array([kind for _, kind in senses])
        segments = sorted({term.segment for term in terms if term.segment is not None})
        self._segments = as_strings(segments)

        spelled = list(zip(terms, as_phrases([term.term for term in terms]), strict=True))
        # Later entries win: within an origin, a term as written over a plural.
        entries = [
            (term, (*words[:-1], words[-1] + ending))
            for origin in ORIGINS
            for ending in ENDINGS
            for term, words in spelled
            if words and term.origin == origin
        ]
        self._phrases = Phrases(phrase for _, phrase in entries)
        numbers = {sense: number for number, sense in enumerate(senses)}
        # The last segment is any that has no terms of its own.
        shape = (len(segments) + 1, LANGUAGE_PLACES, len(self._phrases))
        meanings = np.full(shape, NOT_LISTED, np.int16)
        for term, phrase in entries:
            segment = slice(None) if term.segment is None else segments.index(term.segment)
            cells = segment, places_of(term.language), self._phrases.states[phrase]
            meanings[cells] = numbers[term.aspect, term.kind]
        self._meanings = meanings.reshape(-1, len(self._phrases))

    def find(self, batch: TextBatch, segments: pa.Array) -> np.ndarray:
        """Every term's match, idioms included, in texts of businesses in `segments`."""
        places = to_numpy(pc.index_in(as_strings(segments), self._segments), len(self._segments))
        scopes = places * LANGUAGE_PLACES + language_places(batch.languages)
        return self._phrases.find(batch.words, scopes, self._meanings)
