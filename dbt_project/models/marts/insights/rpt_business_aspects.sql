-- An aspect's score is the share of its opinions that are praise, set against the pooled opinions
-- of the business's peers. The quote is a complaint where there is something to fix, else praise.
with aspects as (

    select * from {{ ref('int_business_aspects') }}

),

mentions as (

    select * from {{ ref('int_reviews__mentions') }}

),

peers as (

    select * from {{ ref('int_peers__nearest') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

texts as (

    select * from {{ ref('stg_reviews') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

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

),

-- A quote loses a point of merit for every 90 days of age, so it speaks of the present if it can.
-- The low bits of the review's key break ties.
candidates as (

    select
        mentions.*,
        (90 * mentions.quote_merit - {{ days_between('mentions.reviewed_at', 'as_of.as_of') }})
        * {{ 2 ** 40 }} + mentions.review_key % {{ 2 ** 40 }} as preference
    from mentions
    inner join compared using (business_key, aspect, tone)
    cross join as_of

),

quoted as (

    select
        business_key,
        aspect,
        max_by(review_key, preference) as review_key,
        max_by(quote_start, preference) as quote_start,
        max_by(quote_length, preference) as quote_length
    from candidates
    group by all

),

quotes as (

    select
        quoted.business_key,
        quoted.aspect,
        texts.review_id,
        substring(texts.text, quoted.quote_start, quoted.quote_length) as quote
    from texts
    inner join quoted using (review_key)

)

select
    businesses.business_id,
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
    quotes.quote,
    case
        when quotes.quote is not null then if(compared.tone > 0, 'praise', 'complaint')
    end as quote_tone,
    quotes.review_id as quote_review_id
from compared
inner join businesses using (business_key)
inner join text_counts using (business_key)
left join peer_text_counts using (business_key)
left join quotes using (business_key, aspect)
