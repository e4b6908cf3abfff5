"""The stars that a complaint of each aspect costs each subject."""

from typing import Any

from models_ml.actions.costs import Costs, fit_priors
from models_ml.engine import map_groups, to_arrow


def model(dbt: Any, session: Any) -> Any:
    sums = dbt.ref("int_actions__sums")
    priors = fit_priors(to_arrow(sums.filter("is_sampled")))
    return map_groups(sums, "subject_key", Costs, priors=priors)
