-- The reviews in which to look for change. A burst is reported as such, and makes no turning point.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

bursts as (

    select * from {{ ref('int_unusual__bursts') }}

)

select
    review_key,
    reviews.business_key,
    reviews.reviewed_on,
    reviews.date_precision,
    {{ known_stars() }} as known_stars,
    reviews.word_count
from reviews
left join bursts using (review_key)
where bursts.signal_key is null and {{ known_stars() }} is not null
