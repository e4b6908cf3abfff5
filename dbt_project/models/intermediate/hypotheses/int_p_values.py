"""The p-values of the statistics that SQL worked out."""

from typing import Any

from models_ml.engine import map_batches
from models_ml.stats.significance import Significance


def model(dbt: Any, session: Any) -> Any:
    return map_batches(dbt.ref("int_f_statistics"), Significance, confidence=0.95)
