-- An aspect stands by the share of recent reviews that complain of it, against the pooled recent
-- reviews of the business's peers. Its tone is a complaint where there is something to fix.
with aspects as (

    select * from {{ ref('int_business_aspects') }}

),

peers as (

    select * from {{ ref('int_peers__nearest') }}

),

windows as (

    select * from {{ ref('int_aspects__windows') }}

),

peer_texts as (

    select
        peers.business_key,
        sum(windows.text_count) as peer_text_count,
        sum(windows.recent_text_count) as peer_recent_text_count
    from peers
    inner join windows on peers.peer_key = windows.business_key
    group by all

),

peer_aspects as (

    select
        peers.business_key,
        aspects.aspect,
        sum(aspects.mention_count) as peer_mention_count,
        sum(aspects.opinion_count) as peer_opinion_count,
        sum(aspects.praise_count) as peer_praise_count,
        sum(aspects.recent_complaint_count) as peer_complaint_count
    from peers
    inner join aspects on peers.peer_key = aspects.business_key
    group by all

),

paired as (

    select
        aspects.*,
        windows.text_count,
        windows.recent_since,
        windows.recent_text_count,
        peer_texts.peer_text_count,
        peer_texts.peer_recent_text_count,
        peer_aspects.peer_opinion_count,
        peer_aspects.peer_praise_count,
        aspects.praise_count / nullif(aspects.opinion_count, 0) as score,
        coalesce(peer_aspects.peer_mention_count, 0) as peer_mention_count,
        coalesce(peer_aspects.peer_complaint_count, 0) as peer_complaint_count
    from aspects
    inner join windows using (business_key)
    left join peer_texts using (business_key)
    left join peer_aspects using (business_key, aspect)

),

compared as (

    select
        *,
        {{ complaint_standing(
            'recent_complaint_count', 'recent_text_count',
            'peer_complaint_count', 'peer_recent_text_count'
        ) }} as standing
    from paired

)

select
    business_key,
    aspect,
    text_count,
    mention_count,
    mention_count / text_count as mention_share,
    praise_count,
    opinion_count - praise_count as complaint_count,
    score,
    round({{ wilson_bound('score', 'opinion_count', -1.644854) }}, 6) as score_low,
    round({{ wilson_bound('score', 'opinion_count', 1.644854) }}, 6) as score_high,
    last_year_opinion_count as recent_opinion_count,
    last_year_praise_count / nullif(last_year_opinion_count, 0) as recent_score,
    peer_praise_count / nullif(peer_opinion_count, 0) as peer_score,
    peer_mention_count / peer_text_count as peer_mention_share,
    recent_since,
    recent_text_count,
    recent_complaint_count,
    recent_complaint_count / nullif(recent_text_count, 0) as complaint_share,
    peer_complaint_count / nullif(peer_recent_text_count, 0) as peer_complaint_share,
    standing,
    case
        when standing = 'lags' then -1
        when standing = 'leads' or recent_praise_count > recent_complaint_count then 1
        when recent_complaint_count > 0 or 2 * praise_count <= opinion_count then -1
        else 1
    end as tone
from compared
