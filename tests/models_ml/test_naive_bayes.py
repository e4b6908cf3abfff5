import functools
import random
import re

import numpy as np
import pyarrow as pa
import pytest
from nltk.stem import PorterStemmer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from models_ml.compiled import as_strings
from models_ml.naive_bayes import fitting
from models_ml.naive_bayes.explaining import NaiveBayesExplainer
from models_ml.naive_bayes.fitting import fit_naive_bayes
from models_ml.naive_bayes.porter import porter_stems
from models_ml.naive_bayes.scoring import NaiveBayes
from models_ml.naive_bayes.words import ALL_STOP_WORDS
from models_ml.text.batch import TextBatch
from models_ml.text.folds import WHOLE, folds_of
from text_support import demo_reviews, sample_of

stem = functools.cache(PorterStemmer().stem)


def stock_words(text):
    words = re.sub(r"[^A-Za-z\s]", "", text).lower().split()
    return " ".join(stem(word) for word in words if word not in ALL_STOP_WORDS)


def predict(table, texts, segment="Restaurants", folds=WHOLE):
    folds = np.broadcast_to(folds, len(texts)).astype(np.int64)
    segments = pa.repeat(segment, len(texts))
    scores = NaiveBayes(table).score(TextBatch(texts), segments, folds, folds)
    return {name: stars.to_pylist() for name, stars in scores.items()}


def test_predictions_equal_a_stock_nltk_and_scikit_learn_pipeline(monkeypatch):
    texts, stars = demo_reviews(3000)
    train, test = texts[:2000], [*texts[2000:], "Rudely,RUDE café's\u2003tasteless!", "123"]
    counter = CountVectorizer(ngram_range=(1, 3), token_pattern=r"\S+")
    counts = np.sort(counter.fit_transform(map(stock_words, train)).sum(axis=0).A1)
    # scikit-learn breaks ties for the last places arbitrarily, so cut where there is none.
    limit = int((counts > counts[-fitting.FREQUENT_TERMS]).sum())
    monkeypatch.setattr(fitting, "FREQUENT_TERMS", limit)
    counter.set_params(max_features=limit)
    stock = make_pipeline(counter, SelectKBest(chi2, k=500), MultinomialNB())
    stock.fit([*map(stock_words, train)], stars[:2000])

    table = fit_naive_bayes(sample_of(train, stars[:2000]))
    cleaned = [*map(stock_words, test)]
    assert predict(table, test)["nb_stars"] == stock.predict(cleaned).tolist()
    probabilities = [each.probabilities for each in NaiveBayesExplainer(table, None)(test)]
    np.testing.assert_allclose(probabilities, stock.predict_proba(cleaned), atol=1e-9)


def test_stems_equal_nltks():
    endings = """s es ies sses ed eed ied ing ping ting ling y ly e l le al ational tional ency ancy
    izer ably ibly ally ently ely ously ization ation ator alism iveness fulness ousness ality ivity
    ability ibility fully logy icate ative alize icity ical ful ness ance ence er ic able ible ant
    ement ment ent sion tion ou ism ate ity ous ive ize at bl iz""".split()  # noqa: SIM905
    roots = ["", "d", "t", "sk", "hop", "fil", "relat", "control", "gener", "happ", "adop", "buzz"]
    rng = random.Random(3)
    words = [rng.choice(roots) + "".join(rng.choices(endings, k=n % 4)) for n in range(15_000)]
    words += [
        "".join(rng.choices("aeyylswtb", k=n % 6)) + rng.choice(endings) for n in range(15_000)
    ]
    words += ["dying", "skies", "innings"]
    assert porter_stems(as_strings(words)).to_pylist() == [*map(stem, words)]


def test_a_segment_has_its_own_model_and_an_unknown_one_gets_the_global():
    texts = [f"{word} {n}" for word in ("cold", "cold", "cold", "warm") for n in range(20)]
    segments = ["Automotive"] * 20 + ["Restaurants"] * 60
    table = fit_naive_bayes(sample_of(texts, [5] * 20 + [1] * 40 + [4] * 20, segments))
    assert predict(table, ["cold"], "Automotive") == {"nb_stars": [5], "global_nb_stars": [1]}
    assert predict(table, ["cold", "warm", None], "Pets")["nb_stars"] == [1, 4, None]


@pytest.mark.parametrize(
    ("texts", "stars", "held_out", "unrated"),
    [
        ([], [], [], None),
        (["Lovely"], [4.5], [None], 5),
        (["好吃", "the"], [5, 1], [None, None], None),
        (["Lovely", "Great", "Fine"], [5, 5, 5], [5, 5, 5], 5),
    ],
)
def test_tiny_samples_give_a_model_or_null(texts, stars, held_out, unrated):
    sample = sample_of(texts, stars)
    table = fit_naive_bayes(sample)
    assert predict(table, texts, folds=folds_of(sample))["nb_stars"] == held_out
    assert predict(table, ["Awful"])["nb_stars"] == [unrated]
