-- Every user, listed or only reviewing, with the elite share and the trust percentile.
with listed as (

    select * from {{ ref('stg_users') }}

),

reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

unlisted as (

    select
        reviews.user_key,
        any_value(reviews.user_id) as user_id
    from reviews
    left join listed on reviews.user_key = listed.user_key
    where reviews.user_key is not null and listed.user_key is null
    group by all

),

measured as (

    select
        listed.user_key,
        listed.joined_on,
        listed.review_count as listed_review_count,
        listed.average_stars,
        listed.fans,
        listed.compliments,
        {{ count_at_most('listed.elite_years', 'year(as_of.as_of)') }} as elite_years,
        year(as_of.as_of) - year(listed.joined_on) + 1 as member_years,
        case
            when listed.review_count > 0 then listed.useful / listed.review_count
        end as useful_per_review
    from listed
    cross join as_of

),

trust_ranks as (

    {{ percent_ranks('measured', 'useful_per_review') }}

)

select
    coalesce(measured.user_key, unlisted.user_key) as user_key,
    unlisted.user_id as unlisted_id,
    measured.joined_on,
    measured.listed_review_count,
    measured.average_stars,
    measured.fans,
    measured.compliments,
    measured.elite_years,
    case
        when measured.elite_years = 0 then 0
        when measured.elite_years >= measured.member_years then 1
        else measured.elite_years / measured.member_years
    end as elite_share,
    measured.useful_per_review,
    coalesce(trust_ranks.percentile, 0.5) as trust_percentile
from measured
left join trust_ranks using (useful_per_review)
full outer join unlisted on measured.user_key = unlisted.user_key
