-- Brands are ranked within their segment, and other groups among all of their kind.
with ratings as (

    select * from {{ ref('int_groups__rated') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

by_business as (

    select
        business_key,
        sum({{ summable('stars') }}) as star_sum,
        count(stars) as star_count
    from reviews
    group by business_key

),

totals as (

    select
        members.subject_key,
        cast(sum(by_business.star_sum) as double) / nullif(sum(by_business.star_count), 0)
            as mean_stars
    from members
    inner join by_business using (business_key)
    where members.is_group
    group by all

),

rated as (

    select
        ratings.*,
        totals.mean_stars,
        case when ratings.subject_kind = 'brand' then ratings.segment end as peer_group,
        case
            when
                not ratings.is_provisional
                and {{ is_compared('(not ratings.is_closed and not ratings.is_stale)') }}
                then round(ratings.rating_low, 6)
        end as ranked_by
    from ratings
    inner join totals using (subject_key)

)

select
    subject_kind as group_kind,
    subject as group_name,
    is_own,
    business_count,
    review_count,
    last_reviewed_at,
    mean_stars,
    rating,
    rating_low,
    rating_high,
    rating_trend,
    is_provisional,
    is_stale,
    is_closed,
    ranked_by is not null as is_ranked,
    cast(case
        when ranked_by is not null
            then rank() over (
                    partition by subject_kind, peer_group order by ranked_by desc nulls last
                )
    end as bigint) as group_rank,
    case
        when ranked_by is not null
            then count(ranked_by) over (partition by subject_kind, peer_group)
    end as group_rank_of,
    nullif(peer_group, 'Other') as peer_group,
    branch_spread,
    lowest_rating,
    highest_rating
from rated
