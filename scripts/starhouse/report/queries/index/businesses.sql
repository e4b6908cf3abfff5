-- What the list needs of every business. Keep it narrow: the page loads all of it at the start.
select
    listed.position,
    ratings.business_id,
    businesses.display_name as name,
    businesses.city,
    businesses.state,
    -- "Other" stands in for a missing category, and says nothing where all are missing.
    case when bool_or(businesses.segment <> 'Other') over () then businesses.segment end as segment,
    nullif(businesses.category, 'Other') as category,
    if(businesses.is_open is false, 'closed', nullif(ratings.status, 'current')) as caveat,
    round(businesses.latitude, 4) as latitude,
    round(businesses.longitude, 4) as longitude,
    ratings.review_count,
    round(ratings.rating, 2) as rating,
    round(ratings.rating_low, 2) as rating_low,
    round(ratings.rating_high, 2) as rating_high,
    round(ratings.rating_change, 2) as rating_change,
    round(ratings.rating_trend, 2) as rating_trend,
    round(ratings.mean_stars, 2) as mean_stars,
    -- With too few businesses to scale it to stars, the formula shows as its raw score.
    round(coalesce(ratings.formula_stars, ratings.formula_score), 2) as formula
from fct_business_ratings as ratings
inner join dim_businesses as businesses using (business_id)
inner join listed using (business_id)
