-- What each review says of each aspect, whether or not that suits its business.
{{ config(materialized='view') }}

with exploded as (

    select
        review_key,
        business_key,
        reviewed_on,
        {{ explode('aspects') }} as mention
    from {{ ref('int_reviews__text_scores') }}

)

select
    exploded.review_key,
    exploded.business_key,
    exploded.reviewed_on,
    mention.*  -- noqa: RF01
from exploded
