import random

import numpy as np
import pyarrow as pa
import pytest
import wordfreq

from models_ml.compiled import as_strings
from models_ml.stars.explaining import StarExplainer
from models_ml.stars.features import features_of
from models_ml.stars.fitting import fit_star_model
from models_ml.stars.scoring import StarModel
from models_ml.text import grammar, languages
from models_ml.text.batch import TextBatch
from models_ml.text.polarity import score_sentiment
from models_ml.text.stems import stem
from text_support import demo_reviews, sample_of

# Praise, and the same praise negated.
OPINIONS = {
    "en": ("The food was delicious.", "The food was not delicious."),
    "de": ("Das Essen war lecker.", "Das Essen war nicht lecker."),
    "es": ("La comida estaba deliciosa.", "La comida no estaba deliciosa."),
    "fr": ("Le repas était délicieux.", "Le repas n'était pas délicieux."),
    "it": ("Il cibo era delizioso.", "Il cibo non era delizioso."),
    "nl": ("Het eten was heerlijk.", "Het eten was niet heerlijk."),
    "pt": ("A comida estava muito gostosa.", "A comida não estava muito gostosa."),
}
# Openings, praise and blame, which are joined without spaces.
UNSPACED = {
    "zh": (["这家店", "今天的菜", "我觉得", "服务"], ["很好吃", "非常满意"], ["太难吃", "很失望"]),
    "ja": (
        ["この店は", "料理が", "今日は", "とても"],
        ["おいしい", "最高です"],
        ["まずい", "残念でした"],
    ),
    "ko": (
        ["음식이", "여기는", "오늘은", "정말"],
        ["맛있어요", "최고예요"],
        ["맛없어요", "별로예요"],
    ),
    "th": (["ร้านนี้", "อาหาร", "วันนี้", "บริการ"], ["อร่อยมาก", "ดีมาก"], ["แย่มาก", "ไม่อร่อย"]),
}


def detect(texts):
    return languages.language_codes(TextBatch(texts).languages).to_pylist()


@pytest.fixture(scope="module")
def english_model():
    return fit_star_model(sample_of(*demo_reviews(600)))


@pytest.mark.parametrize("code", ["fr", "pl"])
def test_the_word_lists_are_wordfreqs(code):
    words, frequencies = languages._frequent_words(code)
    listed = wordfreq.get_frequency_dict(code, "small")
    assert words[:2000].to_pylist() == list(listed)[:2000]
    zipfs = 10 * (9 + np.log10(list(listed.values())[:2000]))
    assert frequencies[:2000].tolist() == np.floor(zipfs + 1e-6).tolist()


@pytest.mark.parametrize("code", [*languages.USUAL, "pl", "sv", "tr", "ru", "ar", "el", "he"])
def test_twelve_words_drawn_from_a_language_tell_it(code):
    rng, listed = random.Random(0), wordfreq.get_frequency_dict(code, "small")
    drawn = rng.choices(list(listed), list(listed.values()), k=12 * 200)
    found = detect([" ".join(drawn[start::200]) for start in range(200)])
    assert found.count(code) >= 194


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Excelente", "es"),
        ("Sehr gut", "de"),
        ("TRES DECU", "fr"),
        ("Ne rembourse pas" + "." * 500, "fr"),
        ("Creme brulee was divine", "en"),
        ("The 小笼包 were the best I have had", "en"),
        ("很好吃", "zh"),
        ("料理が最高", "ja"),
        ("맛있어요", "ko"),
        ("อร่อยมาก", "th"),
        ("ძალიან გემრიელი საჭმელი და კარგი მომსახურება", "und"),
        *[(text, None) for text in ["Super", "👍", "10/10", "", None]],
    ],
)
def test_short_and_mixed_texts(text, code):
    assert detect([text]) == [code]


def test_only_text_that_is_clearly_not_english_loses_its_polarity():
    texts = ["The bread was terrible.", "Terrible", "Le pain était terrible.", "很好吃"]
    scores = score_sentiment(TextBatch(texts))
    assert scores["polarity"].to_pylist() == [-1, -1, None, None]
    assert scores["subjectivity"].to_pylist() == [1, 1, None, None]


def test_a_word_is_classed_in_its_texts_language():
    batch = TextBatch(["Pero no me gusta", "Mas gostei muito no final", "But it didn't die"])
    words = np.concatenate(batch.words.to_lists())

    def having(word_class):
        return words[batch.word_classes & word_class > 0].tolist()

    assert having(grammar.NEGATOR) == ["no", "didn't"]
    assert having(grammar.CONTRAST) == ["pero", "mas", "but"]
    assert {"me", "muito", "it"} <= set(having(grammar.STOP_WORD))
    assert not {"gostei", "die"} & set(having(grammar.STOP_WORD))


def test_negation_ends_with_its_clause_in_any_language():
    texts = ["Ce n'est pas très bon mais rapide", "Nicht sauber und laut"]
    assert [" ".join(row) for row in features_of(TextBatch(texts)).words.to_lists()] == [
        "ce n ~est pas ~très ~bon mais rapide",
        "nicht ~sauber und laut",
    ]


def test_the_forms_of_a_word_share_a_stem():
    words = ["déçu", "decues", "~déçue", "recommandé", "recommanderai", "où", "!"]
    assert stem(as_strings(words), pa.scalar("fr")).to_pylist() == [
        f"{each}:fr" for each in ["dec", "dec", "~dec", "recomm", "recomm", "ou", "!"]
    ]


@pytest.mark.parametrize("code", OPINIONS)
def test_the_lexicon_reads_a_language_that_no_training_review_has(english_model, code):
    praise, blame = StarExplainer(english_model)(list(OPINIONS[code]))
    assert detect(list(OPINIONS[code])) == [code, code]
    assert praise.text_stars > 4 > 3 > blame.text_stars
    assert next(iter(praise.words)) == praise.text.split()[-1].rstrip(".")


def test_a_word_that_only_looks_like_an_opinion_is_none(english_model):
    model = StarModel(english_model)
    reading = model.read(TextBatch(["Er zijn verschillende kamers"]), np.array([5]))
    assert reading.pulls() == pytest.approx(0, abs=0.05)


def test_a_texts_scores_do_not_depend_on_its_batch(english_model):
    texts = [text for pair in OPINIONS.values() for text in pair]
    explain = StarExplainer(english_model)
    assert explain(texts) == [explain([text])[0] for text in texts]


@pytest.mark.parametrize("code", UNSPACED)
def test_stars_are_learned_from_text_without_spaces(code):
    rng, (openings, praise, blame) = random.Random(0), UNSPACED[code]

    def write(opinions):
        return "".join([*rng.choices(openings, k=4), rng.choice(opinions), rng.choice(openings)])

    texts = [write(opinions) for opinions in (praise, blame) for _ in range(100)]
    explain = StarExplainer(fit_star_model(sample_of(texts, [5] * 100 + [1] * 100)))
    predictions = explain([write(opinions) for opinions in (praise, blame) for _ in range(10)])
    assert [each.predicted_stars for each in predictions] == [5] * 10 + [1] * 10


def test_a_word_of_three_star_reviews_alone_is_learned():
    rng = random.Random(0)
    words = ["valise", "fenêtre", "jardin", "chemise", "bouteille"]
    stars = rng.choices(range(1, 6), k=2500)
    texts = [f"Nous avons vu le {words[star - 1]} numéro {n}" for n, star in enumerate(stars)]
    model = StarModel(fit_star_model(sample_of(texts, stars)))
    middle = model.weights[5, :, 5][[model.terms.spellings.index(w).as_py() for w in words]]
    assert (middle > 0).tolist() == [False, False, True, False, False]
    reading = model.read(TextBatch(texts[:50]), np.full(50, 5))
    assert reading.columns()["predicted_stars"].to_pylist() == stars[:50]
