-- Each branch against the rest of its group.
with members as (

    select * from {{ ref('int_subject_members') }}

),

branches as (

    select * from {{ ref('int_groups__branches') }}

),

ratings as (

    select * from {{ ref('int_groups__rated') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

-- A branch is part of its group's mean, which is taken apart here.
compared as (

    select
        subject_key,
        branches.business_key,
        branches.share,
        case when branches.is_ranked then round(branches.rating_low, 6) end as ranked_by,
        case
            when branches.share < 0.999
                then (branches.rating - ratings.rating) / (1 - branches.share)
        end as rating_gap,
        -- What the branch shares with its sisters cancels, and about offsets their own error.
        branches.variance
    from branches
    inner join ratings using (subject_key)

)

select
    members.subject_kind as group_kind,
    members.subject as group_name,
    businesses.business_id,
    compared.share as rating_share,
    cast(case
        when compared.ranked_by is not null
            then rank() over (partition by subject_key order by compared.ranked_by desc nulls last)
    end as bigint) as branch_rank,
    compared.rating_gap,
    case
        when compared.ranked_by is not null
            then {{ standing('round(compared.rating_gap / sqrt(compared.variance), 6)') }}
    end as standing
from members
left join compared using (subject_key, business_key)
inner join businesses using (business_key)
where members.is_group
