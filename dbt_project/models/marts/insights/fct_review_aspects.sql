{{ config(materialized='view') }}

with mentions as (

    select * from {{ ref('int_review_aspects') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

)

select
    reviews.review_id,
    reviews.business_id,
    reviews.reviewed_at,
    mentions.aspect,
    case mentions.tone when 1 then 'praise' when -1 then 'complaint' else 'neutral' end as tone,
    substring(reviews.text, mentions.quote_start, mentions.quote_length) as quote,
    mentions.is_complaint,
    reviews.stars,
    mentions.quote_start,
    mentions.quote_length,
    mentions.quote_merit
from reviews
inner join mentions using (review_key)
