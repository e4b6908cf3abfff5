select
    ratings.business_id,
    ratings.business_id as id,
    businesses.address,
    ratings.meaning,
    ratings.last_reviewed_at,
    ratings.city_rank,
    ratings.city_rank_of,
    ratings.state_rank,
    ratings.state_rank_of,
    ratings.category_rank,
    ratings.category_rank_of
from fct_business_ratings as ratings
inner join dim_businesses as businesses using (business_id)
