-- A group against each of its rivals, in rating and in each aspect.
with rivals as (

    select * from {{ ref('int_subject_rivals') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

)

select
    ours.subject_kind as group_kind,
    ours.subject as group_name,
    rivals.peer_rank,
    theirs.subject as peer_name,
    rivals.peer_rating,
    rivals.rating_gap,
    rivals.standing,
    rivals.leads_on,
    rivals.lags_on
from rivals
inner join subjects as ours on rivals.subject_key = ours.subject_key
inner join subjects as theirs on rivals.peer_key = theirs.subject_key
where ours.is_group
