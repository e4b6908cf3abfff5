import random

import pyarrow as pa
import pytest
from textblob import TextBlob
from textblob import _text as pattern

from models_ml.text.batch import TextBatch
from models_ml.text.polarity import EMOTICONS, score_sentiment, textblob_scores

WORDS = """good bad Great AWFUL very really terribly not no never Not a is the so slow complex two
don't isn't wasn’t DON'T it's I'd n't well-off f*cking 2nd 2008 café İ İs nİce liKe 好 😀""".split()  # noqa: SIM905
ABBREVIATIONS = ["Mr.", "Mrs.", "e.g.", "U.S.", "a.", "etc.", "w/", "B|.", "o.", "X.", pattern.EOS]
MARKS = [*pattern.PUNCTUATION, *"“”‘’…<>/\\°♥38DPOoxXsSbc", "...", "....", "..", "(!)", "( ! )"]
SPACES = ["", "", " ", " ", " ", "\n", "\n\n", "\r\n\r\n", "\n\r\r\n", "\n \n", "\t", "\xa0"]
RARE_SPACES = ["\u2003", "\u2028", "\u3000", "\x1c", "\x85", "\u200b", "\x00"]


def awkward_text(rng):
    def spread_emoticon():
        return "".join(mark + rng.choice(SPACES) for mark in rng.choice(EMOTICONS))

    def fragment():
        pool = rng.choices([WORDS, MARKS, EMOTICONS, ABBREVIATIONS, RARE_SPACES], [9, 6, 1, 1, 1])
        return spread_emoticon() if rng.random() < 0.08 else rng.choice(pool[0])

    return "".join(fragment() + rng.choice(SPACES) for _ in range(rng.randrange(16)))


def assert_equals_textblob(texts):
    ours = map(tuple, textblob_scores(TextBatch(texts)).T)
    for text, pair in zip(texts, ours, strict=True):
        assert pair == pytest.approx(tuple(TextBlob(text).sentiment), abs=1e-9), repr(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n ",
        "The food wasn't good.",
        "Not a very good idea, really not bad!!",
        "Great service (!) and fresh fish : )",
        "Good since 2008) :o) : o ) :c) :'''(",
        "Good :\n\nD but bad :\n\n)",
        "relax D complex D",
    ],
)
def test_known_hard_cases_equal_textblob(text):
    assert_equals_textblob([text])


def test_awkward_text_equals_textblob():
    rng = random.Random(2)
    assert_equals_textblob([awkward_text(rng) for _ in range(10_000)])


def test_no_text_has_no_scores_and_a_slice_is_read_in_place():
    texts = pa.array(["bad", None, "good"]).slice(1)
    assert score_sentiment(TextBatch(texts))["polarity"].to_pylist() == [None, 0.7]
