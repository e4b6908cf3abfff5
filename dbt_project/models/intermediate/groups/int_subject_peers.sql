-- A group's peers are those of its branches, outside the group. The better-rated half of a
-- subject's peers are its good ones.
{{ config(materialized='view') }}

with members as (

    select * from {{ ref('int_subject_members') }}

),

nearest as (

    select * from {{ ref('int_peers__nearest') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

peers as (

    select distinct
        members.subject_key,
        nearest.peer_key
    from members
    inner join nearest using (business_key)
    anti join members as inside
        on members.subject_key = inside.subject_key and nearest.peer_key = inside.business_key

)

select
    peers.*,
    percent_rank() over (
        partition by peers.subject_key order by round(ratings.rating, 6) desc
    ) <= 0.5 as is_good
from peers
inner join ratings on peers.peer_key = ratings.business_key
