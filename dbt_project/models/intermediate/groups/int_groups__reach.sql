-- Whether a group's problem is one branch's or everyone's. A problem is the complaints beyond the
-- rate of the group's good peers, or all of them if it has no peers. It is one branch's if that
-- branch holds most of the excess and clearly lags its sisters. It is widespread if most reviews
-- are of branches that exceed the rate.
{% set most = 0.6 %}
{% set min_complaints = 3 %}
{# Stricter than a single comparison, since it is the worst of several. #}
{% set min_z = 2.5 %}

with members as (

    select * from {{ ref('int_subject_members') }}

),

aspects as (

    select * from {{ ref('int_subject_aspects') }}

),

windows as (

    select * from {{ ref('int_subject_windows') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

mentions as (

    select * from {{ ref('int_review_aspects') }}

),

spans as (

    select
        subject_key,
        members.business_key,
        windows.recent_since
    from members
    inner join windows using (subject_key)
    where members.is_group

),

texts as (

    select
        spans.subject_key,
        business_key,
        count(*) as text_count
    from reviews
    inner join spans using (business_key)
    where reviews.word_count is not null and reviews.reviewed_on >= spans.recent_since
    group by all

),

complaints as (

    select
        spans.subject_key,
        business_key,
        mentions.aspect,
        count(*) as complaint_count
    from mentions
    inner join spans using (business_key)
    where mentions.is_complaint and mentions.reviewed_on >= spans.recent_since
    group by all

),

branches as (

    select
        subject_key,
        aspect,
        business_key,
        texts.text_count,
        aspects.recent_text_count,
        coalesce(aspects.good_complaint_count / aspects.good_text_count, 0) as usual_share,
        round(complaints.complaint_count - texts.text_count * usual_share, 6) as excess,
        round(aspects.recent_complaint_count - aspects.recent_text_count * usual_share, 6)
            as group_excess,
        complaints.complaint_count >= {{ min_complaints }} and {{ share_gap_z(
            'complaints.complaint_count',
            'texts.text_count',
            '(aspects.recent_complaint_count - complaints.complaint_count)',
            '(aspects.recent_text_count - texts.text_count)'
        ) }} >= {{ min_z }} as lags_sisters,
        aspects.good_text_count is null or {{ complaint_standing(
            'aspects.recent_complaint_count', 'aspects.recent_text_count',
            'aspects.good_complaint_count', 'aspects.good_text_count'
        ) }} = 'lags' as group_lags
    from complaints
    inner join texts using (subject_key, business_key)
    inner join aspects using (subject_key, aspect)
    where aspects.recent_complaint_count >= {{ min_complaints }}
        and texts.text_count < aspects.recent_text_count

)

select
    subject_key,
    aspect,
    business_key as worst_business_key,
    case
        when lags_sisters and excess >= {{ most }} * group_excess then 'one branch'
        when not group_lags then null
        when
            sum(if(excess > 0, text_count, 0)) over problem >= {{ most }} * recent_text_count
            and sum(if(excess > 0, 1, 0)) over problem > 1
            then 'widespread'
        else 'some branches'
    end as reach
from branches
window problem as (partition by subject_key, aspect)
qualify row_number() over (
        partition by subject_key, aspect order by excess desc, business_key asc
    ) = 1
