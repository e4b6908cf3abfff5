-- The sampled reviews with their text, so that one scan of all the text serves every fit.
-- A review's fold comes from its text's key, so that copies of a text are held out together.
with reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

sampled as (

    select * from {{ ref('int_reviews__sampled') }}

)

select
    sampled.*,
    reviews.business_key,
    reviews.segment,
    reviews.stars,
    reviews.text,
    {{ stable_key('reviews.text') }} as text_key
from reviews
inner join sampled using (review_key)
