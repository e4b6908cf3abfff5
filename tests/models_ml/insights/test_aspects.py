import functools
import random

import pyarrow as pa
import pytest

from models_ml.insights.aspect_terms import (
    ADDED,
    DISCOVERED,
    AspectTerms,
    Term,
    built_in_terms,
    to_table,
)
from models_ml.insights.aspects import score_aspects

PRAISE, NEUTRAL, COMPLAINT = 1, 0, -1


@functools.cache
def terms(*others):
    return AspectTerms(to_table([*built_in_terms(), *others]))


@pytest.fixture
def mentions(read):
    """For each text, its mentions by aspect, each with its quote."""

    def mentions(texts, *others, segment="Other", **model):
        batch, clauses = read(texts, **model)
        segments = pa.array([segment] * len(texts), pa.string())
        found = score_aspects(terms(*others), batch, segments, clauses)["aspects"].to_pylist()
        return [
            {
                each["aspect"]: each
                | {"quote": text[each["quote_start"] - 1 :][: each["quote_length"]]}
                for each in own
            }
            for text, own in zip(texts, found, strict=True)
        ]

    return mentions


@pytest.fixture
def tones(mentions):
    def tones(text, *others, **options):
        return {
            name: each["tone"] for name, each in mentions([text], *others, **options)[0].items()
        }

    return tones


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Great tacos but the waiter was rude", {"food": PRAISE, "service": COMPLAINT}),
        ("Great tacos, rude waiter.", {"food": PRAISE, "service": COMPLAINT}),
        ("The rude waiter brought tacos", {"food": NEUTRAL, "service": COMPLAINT}),
        ("The tacos, chips and music were great!", {"food": PRAISE, "ambience": PRAISE}),
        ("Awful music and service", {"ambience": COMPLAINT, "service": COMPLAINT}),
        ("I had the soup. It was cold.", {"food": COMPLAINT}),
        ("We had salsa\nHorrible people", {"food": NEUTRAL}),
        ("The soup was tasty but cold", {"food": NEUTRAL}),
        ("Pricey, but worth it", {"price": COMPLAINT}),
        ("The bed was great. The shower was broken.", {"rooms": COMPLAINT}),
        ("Room service was great", {"service": PRAISE}),
        ("The food wasn't good", {"food": COMPLAINT}),
        ("It is never crowded", {"ambience": PRAISE}),
        ("The staff could be more helpful", {"service": COMPLAINT}),
        ("The service could have been better", {"service": COMPLAINT}),
        ("The staff couldn't be nicer", {"service": PRAISE}),
        ("The sauce was too sweet", {"food": COMPLAINT}),
        ("The sauce was good too", {"food": PRAISE}),
        ("The pizza is way too expensive", {"food": NEUTRAL, "price": COMPLAINT}),
        ("Cheap prices, cheap furniture", {"price": PRAISE, "rooms": COMPLAINT}),
        ("Always packed", {"ambience": COMPLAINT}),
        ("Had to wait on machines", {"wait": COMPLAINT, "equipment": NEUTRAL}),
        ("A shame, because the food was actually good", {"food": PRAISE}),
        ("Others complained of the loud music", {"ambience": NEUTRAL}),
        ("Ask for another if the room is dirty", {"rooms": NEUTRAL, "cleanliness": NEUTRAL}),
        ("They tried to pull a fast one", {}),
        ("They are slow to respond", {}),
        ("I can’t wait to return", {}),
        ("", {}),
        (None, {}),
    ],
)
def test_an_aspect_is_judged_by_what_is_said_of_it(tones, text, expected):
    assert tones(text) == expected


@pytest.mark.parametrize(
    ("text", "liked", "disliked"),
    [
        ("Nous avons trouvé le repas excellent mais le serveur n'était pas aimable", 1, -1),
        ("La comida estaba muy buena pero el camarero no fue nada amable", 1, -1),
        ("Das Essen war nicht gut, aber das Personal war sehr freundlich", -1, 1),
        ("Il cibo era davvero ottimo ma il cameriere non era gentile", 1, -1),
        ("Het eten was niet lekker, maar de bediening was erg vriendelijk", -1, 1),
        ("A comida estava ótima, mas o atendimento não foi bom", 1, -1),
    ],
)
def test_other_languages_have_their_own_terms_turns_and_negators(tones, text, liked, disliked):
    assert tones(text) == {"food": liked, "service": disliked}


def test_a_term_keeps_to_its_language(tones):
    assert tones("Nous avons payé la location de la voiture pendant une semaine") == {}


@pytest.mark.parametrize("text_stars", [1.0, 5.0])
def test_a_plain_mention_is_neutral_in_any_mood(tones, text_stars):
    pulls = {"ordered": -0.15, "the": 0.05}
    assert tones("We ordered the soup.", pulls=pulls, text_stars=text_stars) == {"food": NEUTRAL}


@pytest.mark.parametrize(("text_stars", "tone"), [(1.5, COMPLAINT), (4.8, NEUTRAL)])
def test_a_learned_opinion_counts_where_the_mood_bears_it_out(tones, text_stars, tone):
    found = tones("The waiter shrugged.", pulls={"shrugged": -0.8}, text_stars=text_stars)
    assert found == {"service": tone}


def test_an_added_term_wins_and_is_read_like_a_review(tones):
    added = [
        Term("dancing", "Salsa", ADDED),
        Term("cars", "Car-Park", ADDED),
        Term("x", " ", ADDED),
    ]
    assert set(tones("salsa by the car-parks", *added)) == {"dancing", "cars"}


def test_a_theme_takes_over_a_term_in_its_own_segment_only(tones):
    theme = Term("noise", "noisy", DISCOVERED, segment="Hotels")
    assert tones("So noisy", theme, segment="Hotels") == {"noise": COMPLAINT}
    assert tones("So noisy", theme, segment="Food") == {"ambience": COMPLAINT}


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        (
            "We liked the garden but in the end, sadly, the soup was cold. Bye",
            "in the end, sadly, the soup was cold",
        ),
        ("Fine day. Nice chairs but awful soup!", "Nice chairs but awful soup"),
        ("I had a taco. The salsa was tasty.", "The salsa was tasty"),
        ("(We came late.) The salsa was awful", "The salsa was awful"),
        ("Café 😀. Tasty ENTRÉE 😀 !", "Tasty ENTRÉE 😀"),
    ],
)
def test_a_quote_is_a_whole_statement_or_its_sentence(mentions, text, quote):
    assert mentions([text])[0]["food"]["quote"] == quote


def test_only_a_quote_that_proves_its_tone_has_merit(mentions):
    texts = [
        "Tonight the soup was truly awful",
        "Tonight the soup was quite cold",
        "We had the soup",
    ]
    damning, mild, plain = (found["food"]["quote_merit"] for found in mentions(texts))
    assert damning > mild > plain == 0


def test_a_term_that_only_says_where_makes_a_poorer_quote(mentions):
    texts = ["Honestly the old pool was awful", "Mats at the pool were awful"]
    subject, setting = (found["facilities"]["quote_merit"] for found in mentions(texts))
    assert subject > 2 * setting


def test_a_quote_from_an_endless_clause_is_short_and_holds_its_term(mentions):
    [found] = mentions(["the " * 500 + "great taco " + "the " * 500])
    assert "great taco" in found["food"]["quote"]
    assert len(found["food"]["quote"]) < 200


def test_a_text_is_judged_alike_whatever_stands_beside_it(mentions):
    rng = random.Random(0)
    pieces = "great rude taco room service can't wait but é too if it not mr the bill over priced"
    pieces = [*pieces.split(), *",.-\n"]
    texts = [" ".join(rng.choices(pieces, k=rng.randrange(12))) for _ in range(300)]
    together = mentions(texts)
    assert together == [mentions([text])[0] for text in texts]
    assert all(each["quote"].strip() for found in together for each in found.values())
    assert mentions([]) == []
