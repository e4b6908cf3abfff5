{{ config(materialized='view') }}

select
    review_key,
    review_id,
    business_key,
    business_id,
    user_key,
    user_id,
    reviewed_at,
    'day' as date_precision,
    stars,
    cast(null as string) as title,
    cast(null as string) as source,
    text,
    useful,
    funny,
    cool,
    owner_reply,
    extra_columns
from {{ ref('base_reviews') }}
where outcome = 'loaded'
