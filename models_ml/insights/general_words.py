"""Tell the words that name a subject from those that would fit any review."""

import functools
from collections.abc import Callable

import nltk  # as a whole: two threads that import parts of it can deadlock
import pandas as pd

from models_ml.insights.cues import SUBJECTS, opinions_of
from models_ml.insights.lists import read_lists
from models_ml.text.word_lists import read_words

STEMMERS = {"en": "english", "de": "german", "es": "spanish", "fr": "french"}
STEMMERS |= {"it": "italian", "nl": "dutch", "pt": "portuguese"}
PRICE = SUBJECTS.index("price")


def classify(words: pd.Series, code: str) -> pd.DataFrame:
    """Each word's `stem`, and whether it `is_general`, `is_opinion` and `is_verdict`.

    A general word tells any story, as "told" and "week" do. A verdict is an opinion that fits any
    subject, or any subject's price.
    """
    stem, opinions = _stemmer(code), opinions_of(code)
    stems = words.map(stem)
    general = {*read_lists("general")[code]["words"], *read_words("filler_words")}
    verdicts = [word for word, points in opinions.items() if points.all() or abs(points[PRICE]) > 1]

    def is_listed(listed: list[str]) -> pd.Series:
        # English opinions are listed in every form, and their stems run together with others.
        return words.isin(listed) if code == "en" else stems.isin({*map(stem, listed)})

    return pd.DataFrame(
        {
            "stem": stems,
            "is_general": stems.isin({*map(stem, general)}),
            "is_opinion": is_listed([word for word, points in opinions.items() if points.any()]),
            "is_verdict": is_listed(verdicts),
        }
    )


@functools.cache
def _stemmer(code: str) -> Callable[[str], str]:
    return functools.lru_cache(maxsize=100_000)(nltk.SnowballStemmer(STEMMERS[code]).stem)
