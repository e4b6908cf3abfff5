-- A view, so that the warehouse stores the text once.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('stg_reviews') }}

),

scored as (

    select * from {{ ref('int_reviews__ranked') }}

)

select
    reviews.review_id,
    reviews.business_id,
    reviews.user_id,
    reviews.reviewed_at,
    reviews.date_precision,
    reviews.source,
    reviews.stars,
    reviews.title,
    reviews.text,
    reviews.owner_reply,
    reviews.extra_columns,
    reviews.useful,
    reviews.funny,
    reviews.cool,
    scored.language,
    scored.polarity,
    scored.subjectivity,
    scored.word_count,
    scored.engagement,
    scored.length_percentile,
    scored.engagement_percentile,
    scored.trust_percentile,
    scored.quality,
    scored.recency_bucket,
    scored.nb_stars,
    scored.predicted_stars,
    scored.text_stars,
    scored.text_basis,
    case
        when scored.text_basis <> 'base_rate' and reviews.stars is not null
            then (reviews.stars >= 4 and scored.text_stars <= 2)
                or (reviews.stars <= 2 and scored.text_stars >= 4)
    end as is_text_at_odds
from reviews
inner join scored using (review_key)
