"""Each business's peers: near it, and alike in categories and in what reviews are about."""

from functools import partial
from typing import Any

from models_ml.engine import add_up, to_arrow
from models_ml.peers.matching import find_peers
from models_ml.peers.topics import tally_topics


def model(dbt: Any, session: Any) -> Any:
    members = to_arrow(dbt.ref("int_peers__members")).sort_by("business_key")
    tally = partial(tally_topics, members["business_key"].to_numpy())
    topics = add_up(dbt.ref("int_peers__reviews"), tally)
    return find_peers(members, to_arrow(dbt.ref("int_peers__pools")), topics)
