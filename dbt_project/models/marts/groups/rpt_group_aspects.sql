-- What rpt_business_aspects counts, for a group's reviews together.
with aspects as (

    select * from {{ ref('int_subject_aspects') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

reaches as (

    select * from {{ ref('int_groups__reach') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

)

select
    subjects.subject_kind as group_kind,
    subjects.subject as group_name,
    aspect,
    aspects.mention_count,
    aspects.praise_count,
    aspects.complaint_count,
    aspects.praise_count / nullif(aspects.praise_count + aspects.complaint_count, 0) as score,
    aspects.text_count,
    aspects.recent_since,
    aspects.recent_text_count,
    aspects.recent_complaint_count,
    aspects.recent_complaint_count / nullif(aspects.recent_text_count, 0) as complaint_share,
    aspects.peer_complaint_count / aspects.peer_text_count as peer_complaint_share,
    aspects.standing,
    aspects.trend,
    reaches.reach,
    case when reaches.reach is not null then businesses.business_id end as worst_business_id
from aspects
left join reaches using (subject_key, aspect)
inner join subjects using (subject_key)
left join businesses on reaches.worst_business_key = businesses.business_key
where subjects.is_group
