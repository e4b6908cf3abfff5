"""Lee and Ross's model for each large segment and for all reviews, whole and without each fold."""

from typing import Any

from models_ml.engine import borrow, to_arrow
from models_ml.naive_bayes.fitting import fit_naive_bayes


def model(dbt: Any, session: Any) -> Any:
    if source_warehouse := dbt.config.meta_get("model_from"):
        return borrow(source_warehouse, "int_naive_bayes_model")
    sample = dbt.ref("int_reviews__training").filter("in_nb_sample or in_global_nb_sample")
    return fit_naive_bayes(to_arrow(sample))
