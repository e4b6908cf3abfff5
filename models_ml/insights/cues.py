"""The cues by which a clause is cut and judged: breaks, opinions, and what turns or mutes them."""

import functools

import numpy as np

from models_ml.insights.aspect_terms import BUILT_IN_ASPECTS
from models_ml.insights.lists import read_lists
from models_ml.insights.phrases import (
    LANGUAGE_PLACES,
    NOT_LISTED,
    Phrases,
    as_phrases,
    language_places,
    places_of,
)
from models_ml.stars.lexicon import listed_points
from models_ml.text import grammar
from models_ml.text.batch import LINE_BREAK, TextBatch
from models_ml.text.languages import USUAL

# A cue's role. The breaks come last, from the weakest to the strongest.
OPINION, NEGATOR, EXCESS, WISH, UNREAL, PRONOUN, DASH, CLAUSE_END, TURN, SENTENCE_END = range(10)
LISTED_ROLES = {
    "negator": NEGATOR,
    "excess": EXCESS,
    "wish": WISH,
    "unreal": UNREAL,
    "pronoun": PRONOUN,
}
MARKS = {DASH: "-", CLAUSE_END: ",(:–—", SENTENCE_END: ".!?;…•" + LINE_BREAK}
WORD_CLASSES = {
    grammar.NEGATOR: NEGATOR,
    grammar.AND: CLAUSE_END,
    grammar.CONTRAST: TURN,
    grammar.CAUSE: TURN,
}
CONTRACTIONS = [
    f"{verb}n't"
    for verb in "ai are ca could did do does had has have is should was were wo would".split()  # noqa: SIM905
]
# An opinion has points for each built-in aspect, and first for any other subject.
SUBJECTS = ["other", *BUILT_IN_ASPECTS]
OTHER = 0
# The star model's weaker words often only foretell the stars, as "manager" and "told" do.
FEWEST_SHARED_POINTS = 2


class Cues:
    """A matcher. A match of meaning m has the role `roles[m]`, and `points[m, subject]`."""

    def __init__(self) -> None:
        entries: list[tuple[str | None, str, int, np.ndarray]] = [
            (None, mark, role, np.zeros(len(SUBJECTS)))
            for role, marks in MARKS.items()
            for mark in marks
        ]
        for code in USUAL:
            entries += [(code, *cue) for cue in _cues_of(code)]
        codes, written, roles, points = zip(*entries, strict=True)
        phrases = as_phrases([text.replace(LINE_BREAK, "\n") for text in written])
        self.roles = np.array([OPINION, *roles], np.int8)
        self.points = np.array([np.zeros(len(SUBJECTS)), *points], np.float32)
        self._phrases = Phrases(phrases)
        self._meanings = np.full((LANGUAGE_PLACES, len(self._phrases)), NOT_LISTED, np.int16)
        for meaning, (code, phrase) in enumerate(zip(codes, phrases, strict=True), start=1):
            self._meanings[places_of(code), self._phrases.states[phrase]] = meaning

    def find(self, batch: TextBatch) -> np.ndarray:
        return self._phrases.find(batch.words, language_places(batch.languages), self._meanings)


shared_cues = functools.cache(Cues)


@functools.cache
def opinions_of(code: str) -> dict[str, np.ndarray]:
    """A language's opinions, each with its points for every one of `SUBJECTS`."""
    points: dict[str, np.ndarray] = {}
    for key, phrases in read_lists("opinions")[code].items():
        if key not in LISTED_ROLES:
            value, *subjects = key.split()
            places = [SUBJECTS.index(subject) for subject in subjects or SUBJECTS]
            for phrase in phrases:
                points.setdefault(phrase, np.zeros(len(SUBJECTS)))[places] = int(value)
    shared = {
        word: np.full(len(SUBJECTS), value)
        for word, value in listed_points(code).items()
        if abs(value) >= FEWEST_SHARED_POINTS and word.isalpha()
    }
    return shared | points


def _cues_of(code: str) -> list[tuple[str, int, np.ndarray]]:
    """Where a phrase is listed twice, the later wins."""
    roles = [(word, NEGATOR) for word in CONTRACTIONS if code == "en"]
    for word_class, role in WORD_CLASSES.items():
        roles += [(word, role) for word in sorted(grammar.words_of(code, word_class))]
    for key, role in LISTED_ROLES.items():
        roles += [(phrase, role) for phrase in read_lists("opinions")[code].get(key, [])]
    return [
        *((phrase, OPINION, points) for phrase, points in opinions_of(code).items()),
        *((phrase, role, np.zeros(len(SUBJECTS))) for phrase, role in roles),
    ]
