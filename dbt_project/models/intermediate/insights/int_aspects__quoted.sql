-- The passage that speaks for each aspect of a business. Where there is a standing, it is from one
-- of the reviews that the standing rests on.
with mentions as (

    select * from {{ ref('int_reviews__mentions') }}

),

compared as (

    select * from {{ ref('int_aspects__compared') }}

),

repeats as (

    select * from {{ ref('int_unusual__copies') }}
    where is_repeat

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
    anti join repeats using (review_key)
    cross join as_of
    where mentions.quote_merit > 0
        and (
            mentions.reviewed_on >= compared.recent_since
            or coalesce(compared.standing, '') not in ('lags', 'level', 'leads')
        )

)

select
    business_key,
    aspect,
    max_by(review_key, preference) as review_key,
    max_by(quote_start, preference) as quote_start,
    max_by(quote_length, preference) as quote_length
from candidates
group by all
