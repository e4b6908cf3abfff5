-- A business against each of its peers, in rating and in each aspect.
with peers as (

    select * from {{ ref('int_peers__nearest') }}

),

rivals as (

    select * from {{ ref('int_subject_rivals') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

)

select
    ours.business_id,
    rivals.peer_rank,
    theirs.business_id as peer_id,
    theirs.display_name as peer_name,
    case
        when peers.is_named then 'Named rivals'
        when peers.peer_group = 'Other' then 'Reviewed alike'
        else peers.peer_group
    end as peer_group,
    peers.distance_km,
    peers.is_own_branch,
    rivals.peer_rating,
    rivals.rating_gap,
    rivals.standing,
    rivals.leads_on,
    rivals.lags_on,
    peers.likeness
from peers
inner join rivals on peers.business_key = rivals.subject_key and peers.peer_key = rivals.peer_key
inner join businesses as ours on peers.business_key = ours.business_key
inner join businesses as theirs on peers.peer_key = theirs.business_key
