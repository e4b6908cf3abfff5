-- What each review says of each aspect, whether or not that suits its business.
{{ config(materialized='view') }}
-- A passage of less merit too often fails to show its tone, and is not fit to quote.
{% set least_merit = 20 %}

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

),

-- Where the review's own stars point the other way, a passage is more often misread.
discounted as (

    select
        *,
        cast(ceil(quote_merit / (1 + greatest(coalesce(tone * (3 - stars), 0), 0))) as integer)
            as merit
    from mentions

)

select
    review_key,
    business_key,
    reviewed_on,
    is_of_no_month,
    stars,
    aspect,
    tone,
    case when merit >= {{ least_merit }} then merit else 0 end as quote_merit,
    quote_start,
    quote_length,
    tone < 0 as is_complaint,
    tone > 0 as is_praise
from discounted
