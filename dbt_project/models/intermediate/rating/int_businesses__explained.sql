-- Each business's rating now, with the means on the way to it and the rating of a year before.
{{ config(materialized='view') }}

with sums as (

    select * from {{ ref('int_businesses__summed') }}

),

businesses as (

    select * from {{ ref('int_businesses__as_known') }}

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
    sums.copy_count,
    sums.burst_count,
    sums.burst_credit,
    sums.plain_mean,
    sums.after_discount,
    -- Where the reviews have faded to nothing, the whole change is the prior's.
    {% for mean in ['recent_mean', 'after_recency', 'after_text', 'after_reviewers'] %}
        coalesce(sums.{{ mean }}, sums.after_discount) as {{ mean }},
    {% endfor %}
    1 - ratings.review_weight / ratings.total_weight as prior_share,
    {{ is_provisional('prior_share', 'sums.credit') }} as is_provisional,
    businesses.is_stale,
    businesses.last_counted_on,
    businesses.rating_scale,
    -- What the reviews would weigh had time not stopped for a closed or stale business.
    ratings.review_weight
    * {{ fading('sums.fade_rate', years_between('businesses.standing_on', 'ratings.rated_on')) }}
        as current_weight,
    case
        when sums.spans_a_year and businesses.standing_on = ratings.rated_on
            then ratings.rating - {{ blend_with_prior('earlier_stars', 'earlier_weight') }}
    end as rating_trend
from ratings
inner join sums on ratings.scenario = sums.scenario and ratings.business_key = sums.business_key
inner join businesses
    on ratings.rated_on = businesses.rated_on and ratings.business_key = businesses.business_key
