-- The valid rows, each with the business that it is linked to.
{{ config(materialized='view') }}

with reviews as (

    select
        rowid as row_id,
        *
    from {{ ref('base_reviews') }}
    where outcome = 'loaded'

),

links as (

    select * from {{ ref('base_businesses__links') }}

)

select
    {% for column in [
        'row_id', 'file_number', 'review_key', 'review_id', 'has_made_id', 'user_key', 'user_id',
        'reviewed_at', 'date_precision', 'relative_date', 'edited_at', 'stars', 'title', 'text',
        'useful', 'funny', 'cool', 'owner_reply', 'source', 'site', 'extra_columns',
    ] + business_fields() %}
        reviews.{{ column }},
    {% endfor %}
    coalesce(links.business_key, reviews.business_key) as business_key,
    coalesce(links.business_id, reviews.business_id) as business_id,
    links.business_key is not null as is_linked
from reviews
left join links on reviews.business_key = links.written_key
