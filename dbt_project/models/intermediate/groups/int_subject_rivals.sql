-- A subject against each of its rivals, in rating and in each aspect. A business's are its peers. A
-- brand's are the brands that its branches have as peers most often. Any other group's are the
-- largest groups of its kind.
{% set peer_count = var('peer_count') | int %}

with nearest as (

    select * from {{ ref('int_peers__nearest') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

businesses as (

    select * from {{ ref('int_businesses__explained') }}

),

group_ratings as (

    select * from {{ ref('int_groups__rated') }}

),

aspects as (

    select * from {{ ref('int_subject_aspects') }}

),

windows as (

    select * from {{ ref('int_subject_windows') }}

),

brand_members as (

    select * from members
    where subject_kind = 'brand'

),

largest as (

    select * from group_ratings
    where subject_kind != 'brand' and not is_stale
    qualify row_number() over (partition by subject_kind order by review_count desc, subject asc)
        <= {{ peer_count + 1 }}

),

links as (

    select
        ours.subject_key,
        theirs.subject_key as peer_key,
        count(*) as strength
    from nearest
    inner join brand_members as ours on nearest.business_key = ours.business_key
    inner join brand_members as theirs on nearest.peer_key = theirs.business_key
    group by all

    union all

    select
        group_ratings.subject_key,
        largest.subject_key as peer_key,
        largest.review_count as strength
    from group_ratings
    inner join largest using (subject_kind)

),

pairs as (

    select
        business_key as subject_key,
        peer_key,
        peer_rank
    from nearest

    union all

    select
        subject_key,
        peer_key,
        row_number() over (partition by subject_key order by strength desc, peer_key asc)
            as peer_rank
    from links
    where subject_key != peer_key
    qualify peer_rank <= {{ peer_count }}

),

ratings as (

    select
        business_key as subject_key,
        rating,
        variance
    from businesses

    union all

    select
        subject_key,
        rating,
        variance
    from group_ratings

),

-- A side without a row for an aspect has no complaints of it.
complaints as (

    {% for ours, theirs, key in [
        ('aspects.recent_complaint_count', '0', 'subject_key'),
        ('0', 'aspects.recent_complaint_count', 'peer_key'),
    ] %}
        select
            pairs.subject_key,
            pairs.peer_key,
            aspects.aspect,
            {{ ours }} as ours,
            {{ theirs }} as theirs
        from pairs
        inner join aspects on pairs.{{ key }} = aspects.subject_key
        where aspects.recent_complaint_count > 0
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

counted as (

    select
        subject_key,
        peer_key,
        aspect,
        sum(ours) as our_count,
        sum(theirs) as their_count
    from complaints
    group by all

),

gaps as (

    select
        counted.subject_key,
        counted.peer_key,
        counted.aspect,
        round(abs(
            counted.our_count / ours.recent_text_count
            - counted.their_count / theirs.recent_text_count
        ), 6) as gap,
        {{ complaint_standing(
            'counted.our_count', 'ours.recent_text_count',
            'counted.their_count', 'theirs.recent_text_count'
        ) }} as standing
    from counted
    inner join windows as ours on counted.subject_key = ours.subject_key
    inner join windows as theirs on counted.peer_key = theirs.subject_key
    where least(ours.recent_text_count, theirs.recent_text_count) > 0

),

aspect_standings as (

    select
        subject_key,
        peer_key,
        {{ ordered_names("if(standing = 'leads', aspect, null)", 'gap') }} as leads_on,
        {{ ordered_names("if(standing = 'lags', aspect, null)", 'gap') }} as lags_on
    from gaps
    where standing in ('leads', 'lags')
    group by all

)

select
    pairs.subject_key,
    pairs.peer_key,
    cast(pairs.peer_rank as bigint) as peer_rank,
    theirs.rating as peer_rating,
    ours.rating - theirs.rating as rating_gap,
    {{ standing('rating_gap / nullif(sqrt(ours.variance + theirs.variance), 0)') }} as standing,
    aspect_standings.leads_on,
    aspect_standings.lags_on
from pairs
left join aspect_standings
    on pairs.subject_key = aspect_standings.subject_key
        and pairs.peer_key = aspect_standings.peer_key
inner join ratings as ours on pairs.subject_key = ours.subject_key
inner join ratings as theirs on pairs.peer_key = theirs.subject_key
