"""Each business's frequent words and telling terms, from those that the scoring pass noted."""

from functools import partial
from typing import Any

from models_ml.engine import add_up, map_groups, to_arrow
from models_ml.insights.telling_terms import TellingTerms, tally_terms


def model(dbt: Any, session: Any) -> Any:
    reviews = dbt.ref("int_words__reviews")
    vocabulary = to_arrow(dbt.ref("int_words__vocabulary"))
    groups = to_arrow(dbt.ref("int_words__groups"))
    group_count = len(groups["group_number"].unique())
    counts = add_up(reviews, partial(tally_terms, group_count, len(vocabulary)))
    return map_groups(
        reviews, "business_key", TellingTerms, vocabulary=vocabulary, group_counts=counts
    )
