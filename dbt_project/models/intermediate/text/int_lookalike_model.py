"""How each common word bears on what other reviewers give the business that it describes."""

from typing import Any

from models_ml.engine import to_arrow
from models_ml.rating.lookalikes import fit_lookalikes


def model(dbt: Any, session: Any) -> Any:
    return fit_lookalikes(to_arrow(dbt.ref("int_lookalike_sample")))
