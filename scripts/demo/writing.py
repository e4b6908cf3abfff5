"""Compose a review's text from how the visit went."""

import re
import tomllib
from pathlib import Path
from random import Random

PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))
CHOICE = re.compile(r"\{([^{}]*)\}")
SLOT = re.compile(r"<(\w+)>")
GOOD_FROM = 3.55
BAD_BELOW = 2.7


def kind_of(trade: str) -> dict:
    return PHRASES["kinds"][PHRASES["trades"][trade]["kind"]]


def tone_of(feeling: float) -> str:
    return "good" if feeling >= GOOD_FROM else "bad" if feeling < BAD_BELOW else "fair"


def compose(
    random: Random, name: str, trade: str, feelings: dict[str, float], overall: float
) -> str:
    """An opening, a clause on each aspect in `feelings` (in stars), and a verdict."""
    kind = kind_of(trade)
    slots = {"name": name, "item": PHRASES["trades"][trade]["items"], "staff": kind["staff"]}

    def say(templates: list[str]) -> str:
        text = SLOT.sub(lambda slot: pick(slots[slot[1]]), random.choice(templates))
        return _choose(random, text)

    def pick(choices: str) -> str:
        return random.choice(choices.split("|"))

    tones = [(aspect, tone_of(feeling)) for aspect, feeling in feelings.items()]
    clauses = [(say(PHRASES["aspects"][aspect][tone]), tone) for aspect, tone in tones]
    sentences = [say(kind["opening"]) + "."] if random.random() < 0.75 else []
    while clauses:
        clause, tone = clauses.pop()
        if clauses and random.random() < 0.45:
            following, its_tone = clauses.pop()
            clause += (", and " if tone == its_tone else pick(", but | but |, though ")) + following
        sentences.append(clause + ".")
    if random.random() < 0.7:
        tone = tone_of(overall)
        sentences.append(say(PHRASES["verdicts"][tone]) + pick("." if tone == "fair" else ".|!"))
    return _join(sentences)


def remark_on_theme(random: Random, tone: str) -> str:
    """A sentence on the planted theme, and often a second if it is a complaint."""
    kinds = [tone, "more"] if tone == "bad" and random.random() < 0.6 else [tone]
    return _join([_choose(random, random.choice(PHRASES["theme"][kind])) + "." for kind in kinds])


def _choose(random: Random, template: str) -> str:
    return CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)


def _join(sentences: list[str]) -> str:
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)
