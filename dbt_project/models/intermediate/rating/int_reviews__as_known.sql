-- Each review as it stood on each date on which its business is rated. Past dates read the text
-- models that learned only from reviews before the earliest cut.
{{ config(materialized='view') }}
{% set imagined_fair_reviews = 4 %}

with reviews as (

    select * from {{ ref('int_reviews__evidence') }}

),

businesses as (

    select * from {{ ref('int_businesses__as_known') }}

),

reviewers as (

    select * from {{ ref('int_reviewers__as_known') }}

),

dated as (

    select
        businesses.rated_on,
        businesses.is_now,
        businesses.pace,
        businesses.typical_stars,
        businesses.usual_text_gap,
        reviews.review_key,
        reviews.business_key,
        reviews.user_key,
        reviews.reviewed_on,
        reviews.stars,
        reviews.log_length - businesses.usual_log_length as extra_length,
        case when businesses.is_now then reviews.text_stars else reviews.early_text_stars end
            as text_stars
    from reviews
    inner join businesses
        on reviews.business_key = businesses.business_key
            and reviews.reviewed_on < businesses.rated_on

)

select
    dated.rated_on,
    dated.is_now,
    dated.review_key,
    dated.business_key,
    dated.reviewed_on,
    dated.stars,
    dated.pace,
    coalesce(dated.stars, dated.text_stars) as base_stars,
    {{ years_between('dated.reviewed_on', 'dated.rated_on') }} as age,
    coalesce(dated.text_stars - dated.stars - dated.usual_text_gap, 0) as text_gap,
    coalesce(dated.extra_length, 0) as extra_length,
    -- Judged by the reviewer's other reviews.
    coalesce(
        (reviewers.stars_below - (dated.typical_stars - dated.stars))
        / (reviewers.review_count - 1 + {{ imagined_fair_reviews }}),
        0
    ) as harshness,
    coalesce(1 - 1e0 / reviewers.review_count, 0) as experience,
    case when reviewers.is_elite then 1 else 0 end as elite
from dated
left join reviewers using (rated_on, user_key)
