-- What the scoring pass reads, and what it hands on beside its scores, which spares every later
-- model a join. Outside the training samples, the text's key and the flags are null.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

sampled as (

    select * from {{ ref('int_reviews__training') }}

),

backtested as (

    select * from {{ ref('int_backtest_businesses') }}

)

select
    reviews.review_key,
    reviews.business_key,
    reviews.user_key,
    cast(reviews.reviewed_at as date) as reviewed_on,
    reviews.date_precision,
    reviews.stars,
    reviews.useful,
    reviews.funny,
    reviews.cool,
    reviews.owner_reply is not null as has_owner_reply,
    reviews.state,
    reviews.segment,
    reviews.text,
    backtested.business_key is not null as is_backtested,
    sampled.text_key,
    sampled.in_star_sample,
    sampled.in_backtest_sample,
    sampled.in_nb_sample,
    sampled.in_global_nb_sample
from reviews
left join sampled on reviews.review_key = sampled.review_key
left join backtested on reviews.business_key = backtested.business_key
