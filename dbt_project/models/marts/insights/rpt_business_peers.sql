-- A business against each of its peers, in rating and in each aspect. Peers are its own branches
-- if they bear its name, or if both have store codes, which only an owner's exports hold.
with peers as (

    select * from {{ ref('int_peers__nearest') }}

),

aspects as (

    select * from {{ ref('int_business_aspects') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

businesses as (

    select
        businesses.*,
        ratings.rating,
        ratings.variance
    from {{ ref('int_businesses') }} as businesses
    inner join ratings using (business_key)

),

aspect_gaps as (

    select
        peers.business_key,
        peers.peer_key,
        ours.aspect,
        {{ share_gap_z(
            'ours.praise_count', 'ours.opinion_count', 'theirs.praise_count', 'theirs.opinion_count'
        ) }} as gap_z
    from peers
    inner join aspects as ours on peers.business_key = ours.business_key
    inner join aspects as theirs
        on peers.peer_key = theirs.business_key and ours.aspect = theirs.aspect

),

aspect_standings as (

    select
        business_key,
        peer_key,
        {{ ordered_names('if(gap_z > 0, aspect, null)', 'gap_z') }} as leads_on,
        {{ ordered_names('if(gap_z < 0, aspect, null)', '-gap_z') }} as lags_on
    from aspect_gaps
    where {{ is_clear('gap_z') }}
    group by all

)

select
    ours.business_id,
    cast(peers.peer_rank as bigint) as peer_rank,
    theirs.business_id as peer_id,
    theirs.display_name as peer_name,
    peers.peer_group,
    peers.distance_km,
    coalesce(lower(ours.name) = lower(theirs.name), false)
    or (ours.store_code is not null and theirs.store_code is not null) as is_own_branch,
    theirs.rating as peer_rating,
    ours.rating - theirs.rating as rating_gap,
    {{ standing('rating_gap / nullif(sqrt(ours.variance + theirs.variance), 0)') }} as standing,
    aspect_standings.leads_on,
    aspect_standings.lags_on
from peers
left join aspect_standings using (business_key, peer_key)
inner join businesses as ours on peers.business_key = ours.business_key
inner join businesses as theirs on peers.peer_key = theirs.business_key
