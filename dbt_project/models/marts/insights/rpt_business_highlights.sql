{{ config(materialized='view') }}

with excerpts as (

    select * from {{ ref('int_excerpts') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

)

select
    businesses.business_id,
    excerpts.kind,
    cast(excerpts.review_rank as bigint) as review_rank,
    excerpts.review_id,
    excerpts.reviewed_at,
    excerpts.stars,
    excerpts.text_stars,
    excerpts.excerpt
from excerpts
inner join businesses using (business_key)
where excerpts.kind is not null
