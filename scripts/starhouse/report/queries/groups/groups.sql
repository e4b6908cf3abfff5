select
    position,
    group_kind as kind,
    group_name as name,
    is_own,
    case
        when is_closed then 'closed'
        when is_stale then 'stale'
        when is_provisional then 'provisional'
    end as caveat,
    business_count,
    review_count,
    round(rating, 2) as rating,
    round(rating_low, 2) as rating_low,
    round(rating_high, 2) as rating_high,
    round(rating_trend, 2) as rating_trend,
    round(mean_stars, 2) as mean_stars
from fct_group_ratings
inner join grouped using (group_kind, group_name)
