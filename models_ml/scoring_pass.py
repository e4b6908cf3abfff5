"""The one pass over every review's text: tokenize a batch once, and let each scorer read it."""

import numpy as np
import pyarrow as pa

from models_ml.compiled import to_numpy
from models_ml.insights.aspect_terms import AspectTerms
from models_ml.insights.aspects import score_aspects
from models_ml.insights.clauses import find_clauses
from models_ml.insights.fingerprints import fingerprint
from models_ml.insights.vocabulary import Vocabulary
from models_ml.naive_bayes.scoring import NaiveBayes
from models_ml.rating.lookalikes import Lookalikes
from models_ml.stars.scoring import UNSCORED, StarModel, all_terms
from models_ml.stars.table import BASE_RATE
from models_ml.text.batch import TextStream
from models_ml.text.folds import WHOLE, folds_of
from models_ml.text.languages import language_codes
from models_ml.text.polarity import score_sentiment

# Every other column is handed on.
READ_ONLY = {"text", "segment", "text_key", "is_backtested"} | {
    f"in_{sample}_sample" for sample in ("star", "backtest", "nb", "global_nb")
}


class ScoringPass:
    """A function from rows of int_reviews__with_folds to their scores, made from fitted tables."""

    def __init__(
        self,
        naive_bayes: pa.Table,
        stars: pa.Table,
        backtest_stars: pa.Table,
        lookalikes: pa.Table,
        aspect_terms: pa.Table,
        vocabulary: pa.Table,
    ) -> None:
        self.texts = TextStream()
        self.naive_bayes = NaiveBayes(naive_bayes)
        terms = all_terms(stars, backtest_stars)
        self.stars = StarModel(stars, terms)
        self.backtest_stars = StarModel(backtest_stars, terms)
        self.lookalikes = Lookalikes(lookalikes)
        self.aspect_terms = AspectTerms(aspect_terms)
        self.vocabulary = Vocabulary(vocabulary)

    def __call__(self, reviews: pa.RecordBatch) -> pa.RecordBatch:
        def folds(in_sample: str) -> np.ndarray:
            return np.where(to_numpy(reviews[in_sample], False), own_folds, WHOLE)

        own_folds = folds_of(reviews)
        batch = self.texts.batch(reviews["text"])
        stars = self.stars.read(batch, folds("in_star_sample"))
        is_backtested = to_numpy(reviews["is_backtested"], False)
        backtest_folds = np.where(is_backtested, folds("in_backtest_sample"), UNSCORED)
        backtest = self.backtest_stars.reread(stars, backtest_folds)
        clauses = find_clauses(batch, stars.pulls(), stars.expected_stars)
        return pa.record_batch(
            {
                **{name: reviews[name] for name in reviews.column_names if name not in READ_ONLY},
                "language": language_codes(batch.languages),
                **score_sentiment(batch),
                "word_count": pa.array(batch.word_counts, mask=batch.is_null),
                **self.naive_bayes.score(
                    batch, reviews["segment"], folds("in_nb_sample"), folds("in_global_nb_sample")
                ),
                **stars.columns(),
                "backtest_text_stars": pa.array(
                    backtest.expected_stars, mask=backtest.bases == BASE_RATE
                ),
                **self.lookalikes.score(batch, reviews["business_key"]),
                **score_aspects(self.aspect_terms, batch, reviews["segment"], clauses),
                **self.vocabulary.score(batch, clauses),
                **fingerprint(batch.words),
            }
        )
