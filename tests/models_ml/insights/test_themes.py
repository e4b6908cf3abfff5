"""Themes, on invented reviews in which the true ones are known."""

import random

import pyarrow as pa
import pytest

from models_ml.insights.aspect_terms import BUILT_IN_ASPECTS, DISCOVERED, IDIOM, AspectTerms
from models_ml.insights.themes.fitting import fit_aspect_terms
from models_ml.text.batch import TextBatch

SEGMENTS = pa.table({"aspect": ["food", "workmanship"], "segment": ["Restaurants", "Automotive"]})
ENGLISH = {
    "usual": [
        "The staff were friendly and the prices fair",
        "We came on a Tuesday with my sister",
        "The service was slow but polite",
        "I told my husband about it last week",
        "Gertrude at the desk was rude. Gertrude was awful",
        "This kennel is not good. This kennel was a bad choice",
    ],
    "voucher": [
        "The voucher was useless because its barcode had expired",
        "They refused my voucher and would not scan the barcode",
        "The vouchers are a scam with a hidden barcode",
    ],
    "fence": [
        "The fence is broken near the gate",
        "A fence this flimsy is unsafe and so is the gate",
        "The gate in the fence was rusty",
    ],
}
FRENCH = {
    "usual": [
        "Le personnel est aimable et les prix sont corrects",
        "Nous sommes venus mardi avec mon mari",
        "Le service est lent mais je suis satisfait",
    ],
    "remboursement": [
        "Le remboursement de mes lunettes est une honte",
        "Mon remboursement a été refusé pour des lunettes",
        "Un remboursement lamentable pour les lunettes",
    ],
}
APP = {
    "usual": ["Easy to use and a clean design", "Support was helpful", "I open it every day"],
    "bug": [
        "The bugs make the sync useless",
        "A horrible bug in the sync lost my notes",
        "Please fix the awful bug with the sync",
    ],
}


def reviews(sentences, count, segment="Other", seed=0):
    """Every review has usual sentences. A fifth of them dwell on each theme, and have two stars."""
    rng, rows = random.Random(seed), []
    for key in range(count):
        theme = rng.choice([*(name for name in sentences if name != "usual"), None, None, None])
        said = rng.sample(sentences["usual"], 2) + (
            rng.sample(sentences[theme], 2) if theme else []
        )
        text = f"{key}. " + ". ".join(rng.sample(said, len(said)))
        rows.append((seed * 10**6 + key, segment, "Acme", 2.0 if theme else 4.0, text))
    return rows


def fit(rows, choices=()):
    schema = {"review_key": "int64", "segment": "string", "name": "string", "stars": "double"}
    schema = pa.schema(schema | {"text": "string"})
    chosen = pa.schema(dict.fromkeys(["kind", "aspect", "item"], "string"))
    return fit_aspect_terms(table(rows, schema), SEGMENTS, table(choices, chosen))


def table(rows, schema):
    return pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in rows], schema)


def themes(terms, segment=None):
    found = {}
    for row in terms.to_pylist():
        is_theme = row["aspect"] not in [IDIOM, *BUILT_IN_ASPECTS]
        if is_theme and row["origin"] == DISCOVERED and segment in (None, row["segment"]):
            found.setdefault(row["aspect"], set()).add(row["term"])
    return found


def aspects_of(terms, text, segment="Other"):
    matcher = AspectTerms(terms)
    matches = matcher.find(TextBatch([text]), pa.array([segment]))
    return {matcher.names[aspect] for aspect in matcher.aspects[matches["meaning"]]} - {IDIOM}


def test_themes_are_subjects_and_never_names_filler_or_the_business_itself():
    found = themes(fit(reviews(ENGLISH, 400)))
    assert found.keys() == {"voucher", "fence"}
    assert found["voucher"] >= {"voucher", "barcode"}
    assert found["fence"] >= {"fence", "gate"}
    assert not {"gertrude", "kennel", "husband", "staff"} & set().union(*found.values())


def test_themes_are_in_the_reviews_own_language():
    assert list(themes(fit(reviews(FRENCH, 300))).values()) == [{"remboursement", "lunettes"}]


def test_large_segments_have_their_own_themes():
    def only(theme):
        return {name: ENGLISH[name] for name in ("usual", theme)}

    terms = fit(reviews(only("voucher"), 600, "Shopping") + reviews(only("fence"), 550, "Pets", 1))
    assert themes(terms, "Shopping").keys() == {"voucher"}
    assert themes(terms, "Pets").keys() == {"fence"}


def test_themes_depend_neither_on_the_order_of_rows_nor_on_a_few_more():
    rows = reviews(ENGLISH, 400)
    assert fit(rows) == fit(rows[::-1])
    assert themes(fit(rows[:370])).keys() == themes(fit(rows)).keys()


def test_copies_of_one_text_make_no_theme():
    text = "The trampoline is broken. What an awful trampoline, with its rusty springs."
    copies = [(1000 + key, "Other", "Acme", 1.0, text) for key in range(60)]
    assert "trampoline" not in themes(fit(reviews(ENGLISH, 300) + copies))


def test_an_aspect_that_does_not_fit_is_silent_and_frees_its_terms():
    rows = reviews(APP, 300)
    terms = fit(rows)
    [theme] = themes(terms)
    assert aspects_of(terms, "So many bugs in a clean app") == {theme}
    assert aspects_of(fit(reviews(APP, 300, "Restaurants")), "bugs", "Restaurants") == {
        "cleanliness"
    }


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ([("coupons", "Voucher")], {"coupons", "fence"}),
        ([("coupons", "barcode")], {"coupons", "fence"}),
        ([("trouble", "voucher"), ("trouble", "fence")], {"trouble"}),
        ([("price", "voucher")], {"price", "fence"}),
        ([(IDIOM, "voucher"), ("whatever", "unknown")], {"fence"}),
    ],
)
def test_a_theme_can_be_renamed_merged_and_dropped(choices, expected):
    terms = fit(reviews(ENGLISH, 300), [("theme", *choice) for choice in choices])
    assert aspects_of(terms, "My voucher and the gate") == expected


def test_a_term_of_the_users_is_no_themes():
    terms = fit(reviews(ENGLISH, 300), [("term", "coupons", "voucher"), ("term", IDIOM, "gate")])
    assert aspects_of(terms, "The vouchers and the gate") == {"coupons"}
    assert "voucher" not in themes(terms)


@pytest.mark.parametrize(
    "texts",
    [
        [],
        [None, ""],
        [f"{number}" for number in range(50)],
        [f"the {number}!" for number in range(50)],
        [f"soup {number}" for number in range(50)],
        [f"gizmo {number}" for number in range(50)],
        [f"这家餐厅的菜很好吃 {number}" for number in range(50)],
    ],
)
def test_texts_that_say_nothing_have_no_themes(texts):
    assert themes(fit([(key, "Other", None, None, text) for key, text in enumerate(texts)])) == {}


@pytest.mark.parametrize("seed", range(6))
def test_any_jumble_of_words_gives_terms_that_can_be_matched(seed):
    rng = random.Random(seed)
    pieces = "the this awful gizmo widget Widget room service - . , 7 too de é not wi fi"
    words = rng.sample(pieces.split(), rng.randrange(2, 18))
    texts = [" ".join(rng.choices(words, k=rng.randrange(30))) for _ in range(80)]
    terms = fit(
        [(key, "Other", "Gizmo", rng.choice([1.0, None]), t) for key, t in enumerate(texts)]
    )
    for name, listed in themes(terms).items():
        assert {frozenset(aspects_of(terms, term)) for term in listed} == {frozenset([name])}
