-- Each review on each rating date, with the share of a review that it counts as.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__dated') }}

),

discounted as (

    select * from {{ ref('int_reviews__discounted') }}

)

select
    reviews.*,
    coalesce(discounted.credit, 1) as credit,
    discounted.discount_reason
from reviews
left join discounted
    on reviews.rated_on = discounted.rated_on and reviews.review_key = discounted.review_key
