-- A view, so that the warehouse stores the text once. A branch takes its reach from its brand.
{{ config(materialized='view') }}

with actions as (

    select * from {{ ref('int_actions__ranked') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

reaches as (

    select * from {{ ref('int_groups__reach') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

),

problems as (

    select
        subject_key,
        aspect,
        reach
    from reaches

    union all

    select
        members.business_key as subject_key,
        reaches.aspect,
        reaches.reach
    from reaches
    inner join members using (subject_key)
    where members.subject_kind = 'brand'
        and (reaches.reach != 'one branch' or reaches.worst_business_key = members.business_key)

)

select
    subjects.subject_kind,
    subjects.subject,
    subjects.subject_name,
    cast(actions.rank as bigint) as rank,
    aspect,
    actions.recent_since,
    actions.recent_text_count as review_count,
    actions.recent_complaint_count as complaint_count,
    actions.complaint_share,
    actions.good_share as peer_complaint_share,
    actions.cost as stars_per_complaint,
    actions.stars_at_stake,
    actions.stars_at_stake_low,
    actions.stars_at_stake_high,
    actions.is_clear,
    actions.trend,
    problems.reach,
    substring(reviews.text, actions.quoted_start, actions.quoted_length) as quote,
    reviews.review_id as quote_review_id,
    reviews.business_id as quote_business_id,
    reviews.reviewed_at as quote_reviewed_at,
    reviews.stars as quote_stars
from actions
left join problems using (subject_key, aspect)
inner join subjects using (subject_key)
left join reviews on {{ is_same_review('actions') }}
