import random
from collections import Counter

import duckdb
import pyarrow as pa
import pytest

from models_ml import engine
from models_ml.insights.telling_terms import TellingTerms, tally_terms
from models_ml.insights.vocabulary import Vocabulary, fit_vocabulary


def is_pleased(text):
    return (text or "").startswith(("Great", "Fresh"))


@pytest.fixture
def terms_of(read, monkeypatch):
    """{(business, kind): {term: row}} for the texts of businesses in one group."""
    monkeypatch.setattr(engine.on_duckdb, "BATCH_ROWS", 7)

    def terms_of(*businesses):
        keys = [key for key, texts in enumerate(businesses) for _ in texts]
        texts = [text for texts in businesses for text in texts]
        vocabulary = fit_vocabulary(pa.chunked_array([texts], pa.string()))
        batch, clauses = read(
            texts, text_stars=[4.5 if is_pleased(text) else 1.5 for text in texts]
        )
        columns = Vocabulary(vocabulary).score(batch, clauses)
        table = pa.table({"business_key": keys, "group_number": [0] * len(keys), **columns})
        reviews = duckdb.connect().from_arrow(table)
        counts = tally_terms(1, len(vocabulary), table.to_batches())
        rows = engine.map_groups(
            reviews, "business_key", TellingTerms, vocabulary=vocabulary, group_counts=counts
        )
        found = {}
        for row in rows.read_all().to_pylist():
            found.setdefault((row["business_key"], row["kind"]), {})[row["term"]] = row
        return found

    return terms_of


def test_the_vocabulary_is_words_and_repeated_phrases_as_written():
    texts = ["Worth the wait, too loud. Fries and shakes"] * 2 + ["Crispy noodles 24"]
    assert fit_vocabulary(pa.chunked_array([texts]))["term"].to_pylist() == [
        *("crispy", "fries", "loud", "noodles", "shakes"),
        *("too loud", "wait", "worth", "worth the wait"),
    ]


def test_frequent_words_are_counted_by_review_across_batches(terms_of):
    rng = random.Random(0)
    words = ["soup", "bread", "patio", "rude", "great", "noodles", "the"]
    businesses = [
        [" ".join(rng.choices(words, k=4)) for _ in range(size)] for size in (30, 1, 7, 3, 16)
    ]
    found = terms_of(*businesses)
    for key, texts in enumerate(businesses):
        expected = Counter(word for text in texts for word in set(text.split()) - {"the"})
        assert {
            term: row["review_count"] for term, row in found.get((key, "frequent"), {}).items()
        } == {word: count for word, count in expected.items() if count > 1}


def test_a_term_tells_only_if_the_peers_do_not_share_it(terms_of):
    usual = ["Great soup.", "Rude waiter."] * 20
    found = terms_of(usual + ["Fresh duck.", "A long queue."] * 10, usual * 3)
    assert list(found[0, "praise"]) == ["fresh duck"]
    assert list(found[0, "complaint"]) == ["long queue"]
    # 10 of the business's 90 uses, against half a use in the peer's 180.
    assert found[0, "complaint"]["long queue"]["lift"] == pytest.approx(10 / 90 / (0.5 / 180))
    assert (1, "complaint") not in found


def test_a_lone_business_is_set_against_its_other_tone(terms_of):
    found = terms_of(["Fresh duck, great patio.", "Long queue, loud patio."] * 15)
    assert set(found[0, "complaint"]) == {"long queue", "loud patio"}
    assert found[0, "complaint"]["long queue"]["lift"] is None


@pytest.mark.parametrize(
    "text",
    ["Worst experience.", "Told us lies, terrible.", "Fresh look, with stained windowpanes."],
)
def test_general_words_and_the_asides_of_pleased_reviews_do_not_tell(terms_of, text):
    usual = ["Great soup.", "Rude waiter."] * 20
    assert (0, "complaint") not in terms_of(usual + [text] * 10, usual * 3)


def test_texts_without_words_give_no_terms(terms_of):
    assert terms_of(["!", None], ["the"]) == {}
