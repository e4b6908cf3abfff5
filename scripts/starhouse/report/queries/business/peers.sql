select
    business_id,
    peer_rank,
    peer_id,
    peer_name,
    is_own_branch,
    distance_km,
    peer_rating,
    rating_gap,
    leads_on,
    lags_on
from rpt_business_peers
