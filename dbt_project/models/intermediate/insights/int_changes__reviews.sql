-- The reviews in which to look for change. Repeated texts, and bursts from new accounts, are
-- reported as such. Any other burst may be a campaign or a crisis: it raises an alert, but makes no
-- turning point for as long as the rating discounts it.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

bursts as (

    select * from {{ ref('int_unusual__bursts') }}

),

discounted as (

    select * from {{ ref('int_reviews__discounted') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

discounted_now as (

    select discounted.*
    from discounted
    inner join as_of on discounted.rated_on > as_of.as_of
    where not {{ is_credited('discounted.credit') }}

)

select
    review_key,
    reviews.business_key,
    reviews.reviewed_on,
    reviews.date_precision,
    {{ known_stars() }} as known_stars,
    reviews.word_count,
    discounted_now.credit is null as is_credited
from reviews
left join bursts using (review_key)
left join discounted_now using (review_key)
where bursts.signal_key is null
    and discounted_now.discount_reason is distinct from 'copy'
    and {{ known_stars() }} is not null
