-- The passage that speaks for each aspect of a business.
with mentions as (

    select * from {{ ref('int_reviews__mentions') }}

),

compared as (

    select * from {{ ref('int_aspects__compared') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

candidates as (

    select
        mentions.*,
        {{ quote_preference('mentions', 'as_of.as_of') }} as preference
    from mentions
    inner join compared using (business_key, aspect, tone)
    cross join as_of

)

select
    business_key,
    aspect,
    max_by(review_key, preference) as review_key,
    max_by(quote_start, preference) as quote_start,
    max_by(quote_length, preference) as quote_length
from candidates
group by all
