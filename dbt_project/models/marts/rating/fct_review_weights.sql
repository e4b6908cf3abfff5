{{ config(materialized='view') }}

with weighted as (

    select * from {{ ref('int_reviews__weighted') }}
    where scenario = 'now' and weight is not null

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

)

select
    reviews.review_id,
    reviews.business_id,
    reviews.reviewed_at,
    reviews.stars,
    weighted.adjusted_stars,
    1 - weighted.credit as discount,
    weighted.discount_reason,
    weighted.weight,
    weighted.weight / ratings.total_weight as weight_share
from weighted
-- With business_key in the join, looking up one business weighs only its reviews.
inner join reviews using (business_key, review_key)
inner join ratings using (business_key)
