-- Each business and group with a review. A group is in the segment that holds most of its reviews.
with members as (

    select * from {{ ref('int_subject_members') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

by_segment as (

    select
        members.subject_key,
        members.subject_kind,
        members.subject,
        members.is_group,
        businesses.segment,
        min(if(members.is_group, members.subject, businesses.display_name)) as subject_name,
        bool_and(businesses.is_own) as is_own,
        bool_and(businesses.is_open is false) as is_closed,
        count(*) as business_count,
        sum(businesses.review_count) as segment_reviews,
        max(businesses.last_reviewed_at) as last_reviewed_at
    from members
    inner join businesses using (business_key)
    where businesses.review_count > 0
    group by all

)

select
    subject_key,
    subject_kind,
    subject,
    subject_name,
    is_group,
    segment,
    bool_and(is_own) over whole as is_own,
    bool_and(is_closed) over whole as is_closed,
    cast(sum(business_count) over whole as bigint) as business_count,
    cast(sum(segment_reviews) over whole as bigint) as review_count,
    max(last_reviewed_at) over whole as last_reviewed_at
from by_segment
window whole as (partition by subject_key)
qualify row_number() over (
        partition by subject_key order by segment_reviews desc, segment asc
    ) = 1
