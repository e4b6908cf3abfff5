"""Everything that is measured on a review's text, in one streaming pass."""

from typing import Any

from models_ml.engine import map_batches, to_arrow
from models_ml.scoring_pass import ScoringPass


def model(dbt: Any, session: Any) -> Any:
    return map_batches(
        dbt.ref("int_reviews__with_folds"),
        ScoringPass,
        naive_bayes=to_arrow(dbt.ref("int_naive_bayes_model")),
        stars=to_arrow(dbt.ref("int_star_model")),
        backtest_stars=to_arrow(dbt.ref("int_backtest_star_model")),
        lookalikes=to_arrow(dbt.ref("int_lookalike_model")),
        aspect_terms=to_arrow(dbt.ref("int_aspect_terms")),
        vocabulary=to_arrow(dbt.ref("int_words__vocabulary")),
    )
