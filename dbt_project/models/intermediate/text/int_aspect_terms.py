"""The terms that bring up each aspect: built in, discovered in the reviews, and the user's."""

from typing import Any

from models_ml.engine import to_arrow
from models_ml.insights.themes.fitting import fit_aspect_terms


def model(dbt: Any, session: Any) -> Any:
    return fit_aspect_terms(
        to_arrow(dbt.ref("int_theme_sample")),
        to_arrow(dbt.ref("int_aspect_segments")),
        to_arrow(dbt.ref("int_aspect_choices")),
    )
