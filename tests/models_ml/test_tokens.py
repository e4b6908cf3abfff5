import itertools
import random
import re
from collections import Counter

import numpy as np
import pyarrow as pa
import pytest

from models_ml.compiled import as_strings
from models_ml.text.batch import TextBatch, TextStream, is_word
from models_ml.text.keys import MISSING, KeyIndex
from models_ml.text.ngrams import Terms, frequent_terms
from models_ml.text.polarity import score_sentiment
from models_ml.text.word_lists import STOP_WORDS

FRAGMENTS = [
    *["The", "food", "DON'T", "don’t", "'tis", "Café", "ẞ", "好吃", "😀", "4.5", "3/5", "10", "'"],
    *[".", ",", "/", "!", "-", "_", "½", " ", " ", " ", " ", "\n", "\t", "\xa0", "\u2003"],
]


@pytest.fixture(scope="module")
def texts():
    rng = random.Random(1)
    return ["".join(rng.choices(FRAGMENTS, k=rng.randrange(20))) for _ in range(2000)]


def test_chunks_are_what_python_splits(texts):
    chunks = TextBatch(texts).chunks.to_lists()
    assert [[c for c in row if c != "\n"] for row in chunks] == [text.split() for text in texts]


def test_words_and_their_byte_offsets_match_a_regular_expression(texts):
    token = re.compile(r"[0-9]+(?:[.,/:][0-9]+)*|[好吃]|(?:[^\W\d_½好吃]|['’])+|\S|\n")
    words = TextBatch(texts).words
    starts = np.split(words.starts, words.offsets[1:-1])
    for text, spellings, offsets in zip(texts, words.to_lists(), starts, strict=True):
        expected = [
            (spelling.replace("\n", "¶"), len(text[: match.start()].encode()))
            for match in token.finditer(text)
            if (spelling := match[0].lower().replace("’", "'").strip("'"))
        ]
        assert list(zip(spellings, offsets, strict=True)) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("L'accueil n’est QU'À moitié", "l accueil n est qu à moitié"),
        ("(dell'hotel) aujourd'hui s'more d'", "( dell hotel ) aujourd'hui s'more d"),
        ("De\u0301c\u0327u \u0301", "déçu \u0301"),
        ("很好吃！WiFi也快。", "很 好 吃 ! wifi 也 快 ."),
        ("とてもラーメン、", "と て も ラ ー メ ン ,"),
        ("정말 맛있어요", "정 말 맛 있 어 요"),
        ("ไม่ดีมาก", "ไม่ ดี มา ก"),
        ("खाना अच्छा", "खाना अच्छा"),
    ],
)
def test_words_of_other_languages(text, words):
    assert TextBatch([text]).words.to_lists() == [words.split()]


def test_a_word_keeps_its_combining_marks_and_is_still_a_word():
    assert is_word(as_strings(["ไม่", "अच्छा", "\u0301", "€"])).tolist() == [True, True, False, False]


def test_a_stream_forgets_long_chunks_sooner(monkeypatch):
    monkeypatch.setattr("models_ml.text.batch.MOST_BYTES", 1000)
    stream = TextStream()
    sizes = [len(stream.batch([f"{n}" + "好" * 200]).chunks.vocabulary) for n in range(5)]
    assert sizes == [1, 2, 1, 2, 1]


def test_word_count_is_runs_of_letters_and_apostrophes_without_stop_words(texts):
    def count(text):
        runs = itertools.groupby(text.lower().replace("’", "'"), lambda c: c.isalpha() or c == "'")
        return sum(is_word and "".join(run) not in STOP_WORDS for is_word, run in runs)

    assert TextBatch(texts).word_counts.tolist() == [count(text) for text in texts]


@pytest.mark.parametrize("texts", [[], [None], ["", None, " "]])
def test_nothing_to_read_gives_no_tokens(texts):
    assert TextBatch(texts).words.to_lists() == [[]] * len(texts)


def test_the_key_index_numbers_keys_like_a_dict_as_it_grows():
    keys = np.random.default_rng(0).integers(1, 150_000, 200_000).astype(np.uint64)
    index = KeyIndex()
    numbers = np.concatenate([index.add(part)[0] for part in np.split(keys, 2)])
    expected = {key: number for number, key in enumerate(dict.fromkeys(keys.tolist()))}
    assert numbers.tolist() == [expected[key] for key in keys.tolist()]
    probes = np.arange(200_000, dtype=np.uint64)
    assert index.find(probes).tolist() == [expected.get(key, MISSING) for key in range(200_000)]


def test_frequent_terms_are_the_commonest_however_the_texts_are_batched(texts):
    counts = Counter(
        " ".join(words[start : start + size])
        for words in TextBatch(texts).words.to_lists()
        for size in (1, 2, 3)
        for start in range(len(words) - size + 1)
    )
    batches = [TextBatch(part).words for part in (texts[700:], [], texts[:700])]
    chosen = frequent_terms(batches, longest=3, limit=900).spellings.to_pylist()
    assert sorted((counts[term] for term in chosen), reverse=True) == [
        count for _, count in counts.most_common(900)
    ]
    assert chosen == frequent_terms([TextBatch(texts).words], 3, 900).spellings.to_pylist()


def test_a_stream_reads_texts_as_a_lone_batch_does(texts, monkeypatch):
    monkeypatch.setattr("models_ml.text.batch.MOST_CHUNKS", 700)
    stream = TextStream()
    for start in range(0, len(texts), 100):
        shared, alone = stream.batch(texts[start:][:100]), TextBatch(texts[start:][:100])
        assert shared.words.to_lists() == alone.words.to_lists()
        assert shared.word_counts.tolist() == alone.word_counts.tolist()
        assert score_sentiment(shared) == score_sentiment(alone)
        assert len(shared.chunks.vocabulary) <= 700 + len(alone.chunks.vocabulary)


def test_chunks_that_differ_in_one_byte_or_in_length_are_told_apart():
    chunks = [
        "a" * before + odd + "a" * after
        for before in range(35)
        for after in range(35)
        for odd in ("b", "\0", "é", "a")
    ]
    assert TextBatch([" ".join(chunks)]).chunks.to_lists() == [chunks]


def test_a_term_never_spans_two_texts():
    terms = Terms(pa.array(["very good", "good"]))
    offsets, found = terms.occurrences(TextBatch(["Very good, very", "good"]).words)
    assert (offsets.tolist(), found.tolist()) == ([0, 2, 3], [1, 0, 1])
