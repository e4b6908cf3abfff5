"""The words and phrases that can describe a business, from a sample of the reviews."""

from typing import Any

from models_ml.engine import to_arrow
from models_ml.insights.vocabulary import fit_vocabulary


def model(dbt: Any, session: Any) -> Any:
    sample = to_arrow(dbt.ref("int_reviews__training").filter("in_vocabulary_sample"))
    return fit_vocabulary(sample["text"])
