"""Grow themes from seeds: the words on which reviews dwell, or with which they find fault.

Nothing is random and nothing is iterated, so more reviews move a theme only where they move its
own words. That keeps names the same from month to month.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pandas as pd

from models_ml.insights.aspect_terms import NO_ASPECT
from models_ml.insights.themes.usage import Usage

# A sample has a theme for each of this many in the square root of its size, within bounds.
ROOT_PER_THEME, FEWEST_THEMES, MOST_THEMES = 4.5, 3, 16
LEAST_SALIENCE = 0.006
# A seed is in this many texts and this share of them. Above the last, it is the business itself.
FEWEST_TEXTS, LEAST_SHARE, MOST_SHARE = 6, 0.008, 0.5
# A word is a name if it is written as one this often, the thing that is reviewed if it follows
# "this" this often, and a noun if it follows a determiner this often. A seed must be further from
# being a name than its terms.
NAME, SEED_NAME, REVIEWED, NOUN = 0.6, 0.4, 0.08, 0.2
# A word only describes a known term if it stands before one this often: "pepperoni pizza".
MODIFIER = 0.5
# The burstiness of a word that reviews return to at all, and of one that they dwell on.
RECURRING, DWELT_ON = 0.03, 0.25
# A word is at stake if the first share of its clauses state a complaint, or if its reviews lack so
# many stars. At the last share, it is itself a complaint.
AT_STAKE, STARS_AT_STAKE, COMPLAINT = 0.045, 0.5, 0.35
# The keyness of a seed, of a synonym, and of a word that extends a known aspect.
SEED_KEYNESS, SYNONYM_KEYNESS, EXTENDING_KEYNESS = 0.7, 3.0, 6.0
# Similarities: of words that are related, near, on one subject, and all but synonyms.
RELATED, NEAR, SAME_SUBJECT, CLOSE = 0.3, 0.39, 0.47, 0.6
# How much a word on a seed's subject must imply the seed to be its term, and how much a close one.
IMPLIES, CLOSE_IMPLIES = 0.33, 0.15
# A word that implies a seed this much never has a theme of its own.
SAME_STORY = 0.6
# A stem is covered by a known aspect that has, of so many of its nearest, so many as near as this.
COVERING = [(1, 1, 0.55), (5, 2, SAME_SUBJECT), (10, 4, NEAR)]
NEIGHBOURS, MOST_STEMS = 8, 12
# A form is used in another sense if it has less likeness, and too rare with less of its stem.
SAME_SENSE, FORM_SHARE = 0.4, 0.03
# How much commoner than its seed a term may be. What a complaint is about may be much commoner
# than the complaint: sales, beside "pushy".
COMMONER, COMMONER_THAN_COMPLAINT = 1.3, 3.0
PLURAL_WEIGHT = 0.2


class Theme(NamedTuple):
    """The `plain_terms` are those that name the theme. The others only go with it."""

    name: str
    terms: list[str]
    plain_terms: set[str]


def grow_themes(usage: Usage, taken_names: Collection[str]) -> tuple[list[Theme], dict[str, int]]:
    """The themes from the most salient down, and the known aspect that each other term extends."""
    if usage.stems.empty:
        return [], {}
    stems, forms = usage.stems, _usable_forms(usage)
    stems = stems.assign(
        salience=_salience(stems),
        is_complaint=stems["is_faulted"] >= COMPLAINT,
        is_open=stems.index.isin(forms["row"])
        & ~stems.index.isin(forms["row"][forms["term"].isin(taken_names)])
        & (stems["aspect"] == NO_ASPECT)
        & (stems["is_pointed_at"] < REVIEWED),
    )
    grown = _gather(stems, usage, _choose_seeds(stems, usage))
    grown.sort(key=lambda rows: -stems["salience"][rows].sum())
    count = np.clip(round(usage.text_count**0.5 / ROOT_PER_THEME), FEWEST_THEMES, MOST_THEMES)
    kept = [rows[0] for rows in grown[:count] if stems["salience"][rows].sum() >= LEAST_SALIENCE]
    # Again, for the stems that the other seeds had taken.
    grown = _gather(stems, usage, kept)
    themes = [_to_theme(stems.loc[rows], forms[forms["row"].isin(rows)]) for rows in grown]

    extends = stems["is_open"] & ~stems.index.isin([row for rows in grown for row in rows])
    extends &= (stems["keyness"] >= EXTENDING_KEYNESS) & (stems["is_name"] < SEED_NAME)
    extends &= stems["is_noun"] >= NOUN / 2
    aspects = (_aspect_among(usage, 5, 3, CLOSE) * extends.to_numpy())[forms["row"]]
    is_extension = aspects != NO_ASPECT
    return themes, dict(zip(forms["term"][is_extension], aspects[is_extension], strict=True))


def _usable_forms(usage: Usage) -> pd.DataFrame:
    """The forms that may become terms, the commonest first."""
    forms = usage.forms[usage.forms["row"] >= 0]
    fewest = np.maximum(FORM_SHARE * usage.stems["use_count"].to_numpy()[forms["row"]], 2)
    forms = forms[(forms["use_count"] >= fewest) & (forms["likeness"] >= SAME_SENSE)]
    forms = forms[(forms["aspect"] == NO_ASPECT) & (forms["is_name"] < NAME)]
    return forms.sort_values(["use_count", "term"], ascending=[False, True])


def _salience(stems: pd.DataFrame) -> pd.Series:
    """How much a stem matters: it is common, dwelt on or faulted, specific, and costs stars."""
    interest = 0.05 + stems["burstiness"] + stems["is_faulted"]
    return (stems["share"] * interest * stems["sharpness"] * (1 + stems["star_gap"])).round(9)


def _by_salience(stems: pd.DataFrame) -> pd.Index:
    return stems.sort_values(["salience", "term"], ascending=[False, True]).index


def _aspect_among(usage: Usage, count: int, votes: int, least: float) -> np.ndarray:
    """For each stem, the known aspect that has `votes` of its `count` nearest, if near enough."""
    nearest = usage.neighbours[:, :count]
    is_near = np.take_along_axis(usage.similarity, nearest, axis=1) >= least
    aspects = np.where(is_near, usage.stems["aspect"].to_numpy()[nearest], NO_ASPECT)
    agreeing = (aspects[:, :, None] == aspects[:, None, :]).sum(axis=2)
    return np.where(agreeing >= votes, aspects, NO_ASPECT).max(axis=1)


def _is_covered(usage: Usage) -> np.ndarray:
    """Which stems stand among the terms of a known aspect, which their theme would only double."""
    return np.any([_aspect_among(usage, *rule) != NO_ASPECT for rule in COVERING], axis=0)


def _choose_seeds(stems: pd.DataFrame, usage: Usage) -> list[int]:
    """From the most salient down, passing over any on the subject of a better one.

    One stays if it is dwelt on in its own right and nearly as common: charges, beside cancelling.
    """
    is_dwelt_on = stems["burstiness"] >= DWELT_ON
    recurs = (stems["is_complaint"] | (stems["is_noun"] >= NOUN)) & (
        stems["burstiness"] >= RECURRING
    )
    candidates = stems[
        stems["is_open"]
        & ~_is_covered(usage)
        & (is_dwelt_on | recurs)
        & ((stems["is_faulted"] >= AT_STAKE) | (stems["star_gap"] >= STARS_AT_STAKE))
        & stems["share"].between(max(LEAST_SHARE, FEWEST_TEXTS / usage.text_count), MOST_SHARE)
        & (stems["is_name"] < SEED_NAME)
        & (stems["keyness"] >= SEED_KEYNESS)
        & (stems["is_modifier"] < MODIFIER)
    ]
    seeds: list[int] = []
    shares, ranks = stems["share"].to_numpy(), usage.ranks
    for row in _by_salience(candidates):
        similarity, is_neighbour = usage.similarity[row, seeds], ranks[row, seeds] < NEIGHBOURS
        near = RELATED if stems["is_complaint"][row] else NEAR
        is_rival = (similarity >= SAME_SUBJECT) | (is_neighbour & (similarity >= near))
        is_apart = (2 * shares[row] >= shares[seeds]) & (usage.implication[row, seeds] < SAME_STORY)
        if not (is_rival & ~(is_dwelt_on[row] & is_apart)).any():
            seeds.append(row)
    return seeds


def _gather(stems: pd.DataFrame, usage: Usage, seeds: list[int]) -> list[list[int]]:
    """For each seed, its row and then those of the stems that stand for it and for no other."""
    if not seeds:
        return []
    rows = np.arange(len(stems))
    own = np.array(seeds)[usage.similarity[:, seeds].argmax(axis=1)]
    similarity, implication = usage.similarity[rows, own], usage.implication[rows, own]
    ranks = usage.ranks
    shares, is_complaint = stems["share"].to_numpy(), stems["is_complaint"].to_numpy()
    words = stems["stem"].str.split().map(set).to_numpy()

    may_join = stems["is_open"].to_numpy() & ~np.isin(rows, seeds) & (similarity >= RELATED)
    may_join &= shares <= shares[own] * np.where(
        is_complaint[own], COMMONER_THAN_COMPLAINT, COMMONER
    )
    joins = may_join & (
        ((ranks[rows, own] < 3) & (ranks[own, rows] < np.where(is_complaint, 15, 3)))
        | ((similarity >= SAME_SUBJECT) & (implication >= IMPLIES))
        | ((similarity >= CLOSE) & (implication >= CLOSE_IMPLIES))
        | (words[own] <= words)
    )
    # Synonyms seldom meet, so they imply little. They are the nearest to a term that has joined.
    nearest = usage.neighbours[:, 0]
    may_follow = may_join & (similarity >= NEAR) & (own[nearest] == own)
    may_follow &= stems["keyness"].to_numpy() >= SYNONYM_KEYNESS
    for _ in range(2):
        joins |= may_follow & joins[nearest]
    best = _by_salience(stems[joins])
    return [[seed, *best[own[best] == seed][: MOST_STEMS - 1]] for seed in seeds]


def _to_theme(stems: pd.DataFrame, forms: pd.DataFrame) -> Theme:
    """Named by the seed's form that is most used as a noun, or by a commoner noun's."""
    row = stems.index[0]
    nouns = stems[(stems["is_noun"] >= NOUN) & (stems["share"] >= stems["share"][row])]
    named = forms[forms["row"] == (nouns["share"].idxmax() if len(nouns) else row)]
    # Singular and plural are often used alike, and the name would then flip between them.
    weights = np.where(named["term"].isin(named["term"] + "s"), PLURAL_WEIGHT, 1)
    name = named["term"][(weights * named["use_count"] * (named["is_noun"] + 0.05)).idxmax()]
    head = set(named["stem"].iloc[0].split())
    is_plain = stems["is_complaint"] | stems["stem"].map(lambda stem: head <= set(stem.split()))
    plain_terms = forms["term"][forms["row"].isin([row, *stems.index[is_plain]])]
    return Theme(name, list(forms["term"]), set(plain_terms))
