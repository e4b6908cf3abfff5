{{ config(materialized='view') }}

select
    signal_id,
    business_id,
    review_id,
    reviewed_at,
    stars
from {{ ref('int_unusual__reviews') }}
