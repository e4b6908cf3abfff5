-- Each business's stars by month, and its rating at each month's end: today's weights, adjustments
-- and prior, with later reviews left out and the fading and drift since then undone. A review
-- known only to the year counts in the ratings, and in no month's own figures.
{{ config(materialized='view') }}
{% set highest_low_stars = 2 %}

with reviews as (

    select * from {{ ref('int_reviews__weighted') }}
    where scenario = 'now'

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

of_no_month as (

    select review_key from {{ ref('int_reviews__scored') }}
    where date_precision = 'year'

),

dated as (

    select
        reviews.*,
        cast(date_trunc('month', reviews.reviewed_on) as date) as month,
        greatest({{ years_between(add_months('month', 1), 'standing_on') }}, 0) as years_since,
        of_no_month.review_key is null as is_of_month,
        case when of_no_month.review_key is null then reviews.stars end as month_stars
    from reviews
    left join of_no_month on reviews.review_key = of_no_month.review_key

),

months as (

    select
        business_key,
        month,
        rated_on,
        max(years_since) as years_since,
        count(*) filter (where is_of_month) as review_count,
        count(month_stars) as star_count,
        {{ exact_sum('month_stars') }} / nullif(count(month_stars), 0) as mean_stars,
        count(*) filter (where month_stars <= {{ highest_low_stars }})
        / nullif(count(month_stars), 0) as low_star_share,
        {{ exact_sum('weight / ' ~ fading('fade_rate', 'years_since')) }} as weight,
        {{ exact_sum('adjusted_stars * weight / ' ~ fading('fade_rate', 'years_since')) }}
            as weighted_stars
    from dated
    group by business_key, month, rated_on

),

faded as (

    select
        months.*,
        ratings.drift,
        ratings.prior_reviews,
        ratings.reversion,
        ratings.prior_stars,
        {{ fading('ratings.fade_rate', 'months.years_since') }} as fading
    from months
    left join ratings using (business_key)

),

running as (

    select
        *,
        sum(weight * fading) over so_far / fading as weight_so_far,
        sum(weighted_stars * fading) over so_far / fading as stars_so_far
    from faded
    window so_far as (partition by business_key order by month rows unbounded preceding)

)

select
    business_key,
    month,
    review_count,
    star_count,
    mean_stars,
    low_star_share,
    round({{ blend_with_prior(
        'stars_so_far - drift * years_since * weight_so_far', 'weight_so_far'
    ) }}, 6) as rating,
    round(weight_so_far, 6) as review_weight,
    {{ add_months('month', 1) }} > rated_on as is_partial
from running
