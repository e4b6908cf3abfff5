"""How a sample uses each of its subjects, and which subjects keep the same company."""

import numpy as np
import pandas as pd
from scipy import sparse

from models_ml.insights.aspect_terms import NO_ASPECT
from models_ml.insights.themes.subjects import Subjects

# The stems that are studied: the most used, of those in this many texts and this share of them.
MOST_STEMS, FEWEST_TEXTS, LEAST_SHARE = 1200, 4, 0.002
# Added to the observed and the expected count of a pair, so that a chance meeting means little.
PSEUDO_COUNT = 2
# A form with this share of its stem's uses speaks for the stem in the language at large.
MAIN_FORM_SHARE = 0.05


class Usage:
    """`stems` has a row for each stem, and `forms` one for each of their spellings.

    | Column | The stem's, or the form's |
    |---|---|
    | `aspect` | Known aspect, if most of its uses are that aspect's terms |
    | `share` | Share of the texts |
    | `is_noun`, `is_name` and the like | Share of its uses that are so |
    | `keyness` | Frequency here over that in the language at large |
    | `burstiness` | Share of its texts that chance would add if no text dwelt on it |
    | `sharpness` | Mean mutual information with the words of its sentences |
    | `star_gap` | How far the stars of its texts lie below the mean, if they do |

    `similarity[a, b]` is the cosine of two stems' positive mutual information with all others,
    and `neighbours[a]` has the rows of all stems from the most similar down: b is at
    `ranks[a, b]`.
    `implication[a, b]` is how much of the way from chance to certainty a text with a has b.
    """

    def __init__(self, subjects: Subjects, stars: np.ndarray) -> None:
        """`stars` has one for each text of the batch, or NaN."""
        uses, forms = subjects.uses, subjects.forms
        self.text_count = uses["text"].nunique()
        self.forms = forms = forms.join(_count(uses, uses["form"]))
        stem_of_form, _ = pd.factorize(forms["stem"], sort=True)
        stems = _count(uses, stem_of_form[uses["form"]])
        commonest = forms.assign(row=stem_of_form).sort_values(["use_count", "term"])
        stems = stems.join(commonest.groupby("row")[["term", "stem", "is_general"]].last())
        is_main = forms["use_count"] > MAIN_FORM_SHARE * stems["use_count"].to_numpy()[stem_of_form]
        frequency = np.bincount(stem_of_form, forms["frequency"] * is_main)
        stems["keyness"] = stems["use_count"] / subjects.token_count / frequency

        is_studied = ~stems["is_general"] | (stems["aspect"] != NO_ASPECT)
        is_studied &= stems["use_count"] >= max(FEWEST_TEXTS, LEAST_SHARE * self.text_count)
        stems = stems[is_studied].nlargest(MOST_STEMS, "use_count")
        forms["row"] = stems.index.get_indexer(stem_of_form)
        self.stems = stems.reset_index(drop=True)
        if len(stems):
            sentences = subjects.table("sentence", forms["row"].to_numpy(), len(stems))
            self._relate_in_sentences(sentences, subjects)
            texts = subjects.table("text", forms["row"].to_numpy(), len(stems))
            self._relate_in_texts(texts, sentences.sum(axis=0), np.bincount(uses["text"]), stars)

    def _relate_in_sentences(self, sentences: sparse.csr_array, subjects: Subjects) -> None:
        together = (sentences.T @ sentences).toarray().astype(np.float64)
        np.fill_diagonal(together, 0)
        totals = together.sum(axis=1)
        information = _information(together, totals / max(totals.sum(), 1))
        self.stems["sharpness"] = (together * information).sum(axis=1) / np.maximum(totals, 1)

        self._compare_forms(sentences, subjects, totals / max(totals.sum(), 1))

        # A stem keeps its own company, so two that stand together are alike for that too.
        np.fill_diagonal(information, information.max(axis=1))
        vectors = information / np.maximum(np.linalg.norm(information, axis=1), 1e-9)[:, None]
        self.similarity = (vectors @ vectors.T).round(6)
        np.fill_diagonal(self.similarity, 0)
        self.neighbours = np.argsort(-self.similarity, axis=1, kind="stable")
        self.ranks = np.argsort(self.neighbours, axis=1)

    def _compare_forms(
        self, sentences: sparse.csr_array, subjects: Subjects, usual: np.ndarray
    ) -> None:
        """A form's `likeness` is 1 in the company of its stem's main form, and 0 in any company."""
        rows = self.forms["row"].to_numpy()
        columns = np.where(rows >= 0, np.arange(len(rows)), -1)
        company = (subjects.table("sentence", columns, len(rows)).T @ sentences).tocoo()
        company.data *= company.col != rows[company.row]
        main = pd.Index(self.forms["term"]).get_indexer(self.stems["term"])
        information = _information(company.tocsr()[main].toarray().astype(np.float64), usual)
        gains = company.data * information[rows[company.row], company.col]
        counts = np.maximum(np.bincount(company.row, company.data, len(rows)), 1)
        excess = np.bincount(company.row, gains, len(rows)) / counts - (information @ usual)[rows]
        self.forms["likeness"] = excess / np.maximum(excess[main][rows], 1e-9)
        self.forms.loc[main, "likeness"] = 1.0

    def _relate_in_texts(
        self, texts: sparse.csr_array, sentences: np.ndarray, lengths: np.ndarray, stars: np.ndarray
    ) -> None:
        counts = texts.sum(axis=0).astype(np.float64)
        self.stems["share"] = share = counts / self.text_count
        relative = lengths / lengths[lengths > 0].mean()
        typical = np.quantile(relative[lengths > 0], np.linspace(0.005, 0.995, 100))
        by_chance = 1 - np.exp(-np.outer(sentences / self.text_count, typical / typical.mean()))
        self.stems["burstiness"] = np.maximum(1 - share / by_chance.mean(axis=1), 0)

        gaps = pd.Series(np.where(lengths > 0, stars[: len(lengths)], np.nan))
        gaps = (gaps.mean() - gaps).fillna(0).to_numpy()
        self.stems["star_gap"] = np.maximum(texts.T @ gaps / counts, 0)

        # A long text has more of everything.
        lacks = (1 - share) ** (texts.T @ relative / counts)[:, None]
        has = (texts.T @ texts).toarray() / counts[:, None]
        self.implication = (1 - (1 - has) / np.maximum(lacks, 1e-9)).round(6)


def _information(together: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Positive mutual information, from counts by row and the usual share of each column."""
    expected = np.outer(together.sum(axis=1), usual)
    return np.maximum(np.log((together + PSEUDO_COUNT) / (expected + PSEUDO_COUNT)), 0)


def _count(uses: pd.DataFrame, keys: np.ndarray | pd.Series) -> pd.DataFrame:
    groups = uses.assign(is_known=uses["aspect"] != NO_ASPECT).groupby(keys)
    counted = (
        groups[["is_noun", "is_pointed_at", "is_modifier", "is_name", "is_faulted"]]
        .mean()
        .fillna(0)
    )
    counted["aspect"] = groups["aspect"].max().where(groups["is_known"].mean() > 0.5, NO_ASPECT)
    return counted.assign(use_count=groups.size())
