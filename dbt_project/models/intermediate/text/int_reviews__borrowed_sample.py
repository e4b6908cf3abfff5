"""The reviews that borrowed models were fitted on. Any that are here too are scored by folds."""

from typing import Any

from models_ml.engine import borrow


def model(dbt: Any, session: Any) -> Any:
    return borrow(dbt.config.meta_get("model_from"), "int_reviews__sampled")
