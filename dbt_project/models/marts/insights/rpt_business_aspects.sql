{{ config(materialized='view') }}

with compared as (

    select * from {{ ref('int_aspects__compared') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

quotes as (

    select * from {{ ref('int_excerpts') }}
    where aspect is not null

)

select
    businesses.business_id,
    compared.aspect,
    compared.mention_count,
    compared.mention_share,
    compared.praise_count,
    compared.complaint_count,
    compared.score,
    compared.score_low,
    compared.score_high,
    compared.recent_opinion_count,
    compared.recent_score,
    compared.peer_score,
    compared.peer_mention_share,
    compared.standing,
    quotes.excerpt as quote,
    case
        when quotes.excerpt is not null then if(compared.tone > 0, 'praise', 'complaint')
    end as quote_tone,
    quotes.review_id as quote_review_id
from compared
inner join businesses using (business_key)
left join quotes using (business_key, aspect)
