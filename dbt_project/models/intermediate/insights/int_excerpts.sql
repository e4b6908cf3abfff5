-- The text that the marts show: the opening of each highlighted review, and the passage quoted for
-- each aspect. Both are fetched in one scan of the text.
{% set opening_length = 300 %}

with highlighted as (

    select * from {{ ref('int_reviews__highlighted') }}

),

quoted as (

    select * from {{ ref('int_aspects__quoted') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

),

wanted as (

    select
        review_key,
        kind,
        review_rank,
        text_stars,
        null as aspect,
        1 as excerpt_start,
        {{ opening_length + 1 }} as excerpt_length
    from highlighted
    union all
    select
        review_key,
        null as kind,
        null as review_rank,
        null as text_stars,
        aspect,
        quote_start as excerpt_start,
        quote_length as excerpt_length
    from quoted

),

fetched as (

    select
        wanted.*,
        reviews.business_key,
        reviews.review_id,
        reviews.reviewed_at,
        reviews.stars,
        substring(reviews.text, wanted.excerpt_start, wanted.excerpt_length) as passage
    from reviews
    inner join wanted using (review_key)

)

select
    business_key,
    kind,
    review_rank,
    aspect,
    review_id,
    reviewed_at,
    stars,
    text_stars,
    case
        when aspect is null and length(passage) > {{ opening_length }}
            then regexp_replace(left(passage, {{ opening_length }}), ' +[^ ]*$', '') || '…'
        else passage
    end as excerpt
from fetched
