"""The survey of the input: which file holds what, and how to read it."""

from typing import Any

from models_ml.engine import to_arrow
from starhouse.intake.in_dbt import input_files


def model(dbt: Any, session: Any) -> Any:
    options = dbt.ref("input_options")
    return input_files(to_arrow(options).to_pylist()[0], dbt.ref("input_relations"), session)
