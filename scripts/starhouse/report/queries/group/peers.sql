select
    group_kind,
    group_name,
    peer_rank,
    peer_name,
    peer_rating,
    rating_gap,
    leads_on,
    lags_on
from rpt_group_peers
