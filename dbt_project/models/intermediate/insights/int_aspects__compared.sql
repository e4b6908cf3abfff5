-- An aspect's score is the share of its opinions that are praise, set against the pooled opinions
-- of the business's peers. Its tone is a complaint where there is something to fix, else praise.
with aspects as (

    select * from {{ ref('int_business_aspects') }}

),

peers as (

    select * from {{ ref('int_peers__nearest') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

text_counts as (

    select
        business_key,
        count(word_count) as text_count
    from reviews
    group by business_key

),

peer_text_counts as (

    select
        peers.business_key,
        sum(text_counts.text_count) as peer_text_count
    from peers
    inner join text_counts on peers.peer_key = text_counts.business_key
    group by all

),

peer_aspects as (

    select
        peers.business_key,
        aspects.aspect,
        sum(aspects.mention_count) as peer_mention_count,
        sum(aspects.opinion_count) as peer_opinion_count,
        sum(aspects.praise_count) as peer_praise_count
    from peers
    inner join aspects on peers.peer_key = aspects.business_key
    group by all

),

paired as (

    select
        aspects.*,
        peer_aspects.peer_mention_count,
        peer_aspects.peer_opinion_count,
        peer_aspects.peer_praise_count
    from aspects
    left join peer_aspects using (business_key, aspect)

),

compared as (

    select
        *,
        praise_count / nullif(opinion_count, 0) as score,
        {{ share_gap_z(
            'praise_count', 'opinion_count', 'peer_praise_count', 'peer_opinion_count'
        ) }} as gap_z,
        {{ standing('gap_z') }} as standing,
        case
            when standing = 'leads' then 1
            when standing = 'lags' or 2 * praise_count <= opinion_count then -1
            else 1
        end as tone
    from paired

)

select
    business_key,
    compared.aspect,
    compared.mention_count,
    compared.mention_count / text_counts.text_count as mention_share,
    compared.praise_count,
    compared.opinion_count - compared.praise_count as complaint_count,
    compared.score,
    round({{ wilson_bound('compared.score', 'compared.opinion_count', -1.644854) }}, 6)
        as score_low,
    round({{ wilson_bound('compared.score', 'compared.opinion_count', 1.644854) }}, 6)
        as score_high,
    compared.recent_opinion_count,
    compared.recent_praise_count / nullif(compared.recent_opinion_count, 0) as recent_score,
    compared.peer_praise_count / nullif(compared.peer_opinion_count, 0) as peer_score,
    coalesce(compared.peer_mention_count, 0) / nullif(peer_text_counts.peer_text_count, 0)
        as peer_mention_share,
    compared.standing,
    compared.tone
from compared
inner join text_counts using (business_key)
left join peer_text_counts using (business_key)
