{{ config(materialized='view') }}

with removed as (

    select * from {{ ref('int_reviews__removed') }}

)

select
    review_id,
    business_id,
    user_id,
    reviewed_at,
    stars,
    text,
    owner_reply,
    extra_columns,
    removed_at
from removed
