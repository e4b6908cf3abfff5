-- A review among the others. Quality is the sum of three percentiles: length and engagement within
-- the business's state, and the reviewer's trust.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

length_ranks as (

    select * from {{ ref('int_percentiles__length') }}

),

engagement_ranks as (

    select * from {{ ref('int_percentiles__engagement') }}

),

users as (

    select * from {{ ref('int_users') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

ranked as (

    select
        reviews.*,
        coalesce(length_ranks.percentile, 0.5) as length_percentile,
        coalesce(engagement_ranks.percentile, 0.5) as engagement_percentile,
        coalesce(users.trust_percentile, 0.5) as trust_percentile
    from reviews
    left join length_ranks using (ranking_state, word_count)
    left join engagement_ranks using (ranking_state, engagement)
    left join users using (user_key)

)

select
    ranked.*,
    ranked.length_percentile + ranked.engagement_percentile + ranked.trust_percentile as quality,
    {{ recency_bucket('ranked.reviewed_on', 'as_of.as_of') }} as recency_bucket
from ranked
cross join as_of
