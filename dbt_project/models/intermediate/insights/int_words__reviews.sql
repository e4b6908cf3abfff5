-- Each review's terms, with the group against which its business's terms are judged. Copies
-- of a review count once.
{{ config(materialized='view') }}

with text_scores as (

    select * from {{ ref('int_reviews__text_scores') }}

),

repeats as (

    select * from {{ ref('int_unusual__copies') }}
    where is_repeat

),

grouped as (

    select
        businesses.business_key,
        word_groups.group_number
    from {{ ref('int_businesses') }} as businesses
    inner join {{ ref('int_words__groups') }} as word_groups using (segment, category)

)

select
    business_key,
    grouped.group_number,
    text_scores.terms
from text_scores
inner join grouped using (business_key)
anti join repeats using (review_key)
