-- What each review says of each aspect, whether or not that suits its business.
{{ config(materialized='view') }}

with exploded as (

    select
        review_key,
        business_key,
        reviewed_on,
        date_precision = 'year' as is_of_no_month,
        stars,
        {{ explode('aspects') }} as mention
    from {{ ref('int_reviews__text_scores') }}

),

mentions as (

    select
        exploded.review_key,
        exploded.business_key,
        exploded.reviewed_on,
        exploded.is_of_no_month,
        exploded.stars,
        mention.*  -- noqa: RF01
    from exploded

)

select
    review_key,
    business_key,
    reviewed_on,
    is_of_no_month,
    stars,
    aspect,
    tone,
    -- Where the review's own stars point the other way, a passage is more often misread.
    cast(ceil(quote_merit / (1 + greatest(coalesce(tone * (3 - stars), 0), 0))) as integer)
        as quote_merit,
    quote_start,
    quote_length,
    tone < 0 as is_complaint,
    tone > 0 as is_praise
from mentions
