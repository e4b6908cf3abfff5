-- The texts from which the vocabulary is drawn: those with the lowest keys. Sorting the keys alone
-- is many times quicker than sorting them with their texts.
{{ config(materialized='view') }}
{% set sample_reviews = 50000 %}

with candidates as (

    select review_key from {{ ref('int_reviews__in_scope') }}
    where text is not null

),

texts as (

    select * from {{ ref('stg_reviews') }}

),

sampled as (

    select review_key from {{ near_lowest_keys('candidates', sample_reviews) }}
    order by review_key
    limit {{ sample_reviews }}

)

select texts.text
from texts
inner join sampled using (review_key)
