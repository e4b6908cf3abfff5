-- A view, so that the warehouse stores the text once.
{{ config(materialized='view') }}

with compared as (

    select * from {{ ref('int_aspects__compared') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

quoted as (

    select * from {{ ref('int_aspects__quoted') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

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
    compared.recent_since,
    compared.recent_text_count,
    compared.recent_complaint_count,
    compared.complaint_share,
    compared.peer_complaint_share,
    compared.standing,
    substring(reviews.text, quoted.quote_start, quoted.quote_length) as quote,
    case
        when quoted.review_key is not null and compared.tone > 0 then 'praise'
        when quoted.review_key is not null then 'complaint'
    end as quote_tone,
    reviews.review_id as quote_review_id,
    reviews.reviewed_at as quote_reviewed_at,
    reviews.stars as quote_stars,
    compared.text_count
from compared
inner join businesses using (business_key)
left join quoted using (business_key, aspect)
left join reviews on {{ is_same_review('quoted') }}
