"""A star model for the backtest, which knows nothing of the reviews after its first cut."""

from typing import Any

from models_ml.engine import to_arrow
from models_ml.stars.fitting import fit_star_model


def model(dbt: Any, session: Any) -> Any:
    sample = dbt.ref("int_reviews__training").filter("in_backtest_sample")
    return fit_star_model(to_arrow(sample), most_terms=100_000)
