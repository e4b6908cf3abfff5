select
    group_kind,
    group_name,
    group_name as name,
    last_reviewed_at,
    group_rank,
    group_rank_of,
    peer_group,
    round(lowest_rating, 2) as lowest_rating,
    round(highest_rating, 2) as highest_rating
from fct_group_ratings
