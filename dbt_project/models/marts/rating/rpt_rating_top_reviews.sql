-- A view, so that the warehouse stores the text once.
{{ config(materialized='view') }}

with heaviest as (

    select * from {{ ref('int_reviews__heaviest') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

)

select
    businesses.business_id,
    cast(heaviest.weight_rank as bigint) as weight_rank,
    reviews.review_id,
    reviews.reviewed_at,
    reviews.stars,
    heaviest.adjusted_stars,
    heaviest.weight_share,
    {{ opening('reviews.text') }} as excerpt
from heaviest
inner join businesses using (business_key)
inner join reviews on {{ is_same_review('heaviest') }}
