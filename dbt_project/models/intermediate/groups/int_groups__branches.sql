-- Each rated branch of each group, with its share of the group's rating: that of its reviews'
-- weight. A closed branch has none, unless all are closed.
with members as (

    select * from {{ ref('int_subject_members') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

branches as (

    select
        members.subject_key,
        business_key,
        ratings.rating,
        ratings.variance,
        ratings.forecast_variance - ratings.variance as shock_variance,
        ratings.rating_low,
        ratings.rating_trend,
        ratings.current_weight as review_weight,
        ratings.total_weight - ratings.review_weight as prior_weight,
        ratings.is_stale,
        businesses.is_open is not false or subjects.is_closed as counts,
        not ratings.is_provisional
        and {{ is_compared('(businesses.is_open is not false and not ratings.is_stale)') }}
            as is_ranked
    from members
    inner join subjects using (subject_key)
    inner join businesses using (business_key)
    inner join ratings using (business_key)
    where members.is_group

)

select
    *,
    {{ weight_share('if(counts, review_weight, 0)', 'subject_key') }} as share
from branches
