"""The star model, fitted on the whole sample and without each fold."""

from typing import Any

from models_ml.engine import borrow, to_arrow
from models_ml.stars.fitting import fit_star_model


def model(dbt: Any, session: Any) -> Any:
    if source_warehouse := dbt.config.meta_get("model_from"):
        return borrow(source_warehouse, "int_star_model")
    return fit_star_model(to_arrow(dbt.ref("int_reviews__training").filter("in_star_sample")))
