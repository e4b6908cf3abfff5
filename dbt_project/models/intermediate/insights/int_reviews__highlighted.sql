-- A business's most positive and most negative reviews. Their stars say which kind they are, and
-- their words which is the most so. Words that the stars belie, or that could not be read, come
-- last. Copies of a review count once.
{% set review_count = 3 %}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

repeats as (

    select * from {{ ref('int_unusual__copies') }}
    where is_repeat

),

texts as (

    select reviews.*
    from reviews
    anti join repeats using (review_key)
    where reviews.word_count is not null

),

leaning as (

    select
        review_key,
        business_key,
        text_stars,
        {{ known_stars() }} as known_stars,
        if(known_stars > 3, 1, -1) as side,
        if(text_basis = 'base_rate', 0, round(side * (text_stars - 3), 6)) as strength
    from texts

)

select
    business_key,
    review_key,
    text_stars,
    if(side > 0, 'positive', 'negative') as kind,
    row_number() over (partition by business_key, side order by strength desc, review_key asc)
        as review_rank
from leaning
-- Three stars are negative only if the words are.
where known_stars != 3 or strength > 0
qualify review_rank <= {{ review_count }}
