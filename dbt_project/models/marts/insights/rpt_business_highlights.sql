-- A view, so that the warehouse stores the text once.
{{ config(materialized='view') }}

with highlighted as (

    select * from {{ ref('int_reviews__highlighted') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

)

select
    businesses.business_id,
    highlighted.kind,
    cast(highlighted.review_rank as bigint) as review_rank,
    reviews.review_id,
    reviews.reviewed_at,
    reviews.stars,
    highlighted.text_stars,
    {{ opening('reviews.text') }} as excerpt
from highlighted
inner join businesses using (business_key)
inner join reviews on {{ is_same_review('highlighted') }}
