-- Each review as it stood on each date on which its business is rated.
{{ config(materialized='view') }}
{% set imagined_fair_reviews = 4 %}

with reviews as (

    select * from {{ ref('int_reviews__credited') }}

),

businesses as (

    select * from {{ ref('int_businesses__as_known') }}

),

reviewers as (

    select * from {{ ref('int_reviewers__as_known') }}

)

select
    reviews.rated_on,
    reviews.is_now,
    reviews.review_key,
    reviews.business_key,
    reviews.reviewed_on,
    reviews.stars,
    reviews.credit,
    reviews.discount_reason,
    businesses.standing_on,
    businesses.pace,
    coalesce(reviews.stars, businesses.text_intercept + businesses.text_slope * reviews.text_stars)
        as base_stars,
    greatest({{ years_between('reviews.reviewed_on', 'businesses.standing_on') }}, 0) as age,
    coalesce(reviews.text_stars - reviews.stars - businesses.usual_text_gap, 0) as text_gap,
    coalesce(reviews.log_length - businesses.usual_log_length, 0) as extra_length,
    -- Judged by the reviewer's other reviews.
    coalesce(
        (reviewers.stars_below - (businesses.typical_stars - reviews.stars))
        / (reviewers.review_count - 1 + {{ imagined_fair_reviews }}),
        0
    ) as harshness
from reviews
inner join businesses
    on reviews.rated_on = businesses.rated_on and reviews.business_key = businesses.business_key
left join reviewers
    on reviews.rated_on = reviewers.rated_on and reviews.user_key = reviewers.user_key
