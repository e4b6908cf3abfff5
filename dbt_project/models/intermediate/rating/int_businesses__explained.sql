-- Each business's rating now, with the means on the way to it and the rating of a year before.
{{ config(materialized='view') }}

with sums as (

    select * from {{ ref('int_businesses__summed') }}

),

ratings as (

    select * from {{ ref('int_businesses__rated') }}
    where scenario = 'now'

)

select
    ratings.*,
    sums.fade_rate,
    sums.drift,
    sums.star_count,
    sums.plain_mean,
    -- Where the reviews have faded to nothing, the whole change is the prior's.
    coalesce(sums.after_recency, sums.plain_mean) as after_recency,
    coalesce(sums.after_text, sums.plain_mean) as after_text,
    coalesce(sums.after_reviewers, sums.plain_mean) as after_reviewers,
    1 - ratings.review_weight / ratings.total_weight as prior_share,
    {{ is_provisional('prior_share', 'sums.counted_reviews') }} as is_provisional,
    {{ is_stale('sums.last_counted_on', 'ratings.rated_on') }} as is_stale,
    sums.last_counted_on,
    case
        when sums.spans_a_year
            then ratings.rating - {{ blend_with_prior('earlier_stars', 'earlier_weight') }}
    end as rating_trend
from ratings
inner join sums using (scenario, business_key)
