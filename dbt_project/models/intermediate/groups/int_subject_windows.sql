-- The date from which a subject's reviews count as recent. A group has its own, often shorter
-- than its branches'.
with businesses as (

    select * from {{ ref('int_aspects__windows') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

pooled as (

    select
        members.subject_key,
        reviews.reviewed_on,
        reviews.word_count
    from reviews
    inner join members using (business_key)
    where members.is_group

),

group_windows as (

    {{ recent_windows('pooled', 'subject_key', 'as_of') }}

)

select
    business_key as subject_key,
    recent_since,
    recent_text_count,
    text_count
from businesses

union all

select
    subject_key,
    recent_since,
    recent_text_count,
    text_count
from group_windows
