-- The passage that speaks for each aspect of a business. A quote loses a point of merit for every
-- 90 days of age, so it speaks of the present if it can. The low bits of its key break ties.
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
        (90 * mentions.quote_merit - {{ days_between('mentions.reviewed_on', 'as_of.as_of') }})
        * {{ 2 ** 40 }} + mentions.review_key % {{ 2 ** 40 }} as preference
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
