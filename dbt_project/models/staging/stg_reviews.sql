-- The few rows whose ids change are a branch of their own, so that a filter on a key of the others
-- reaches the scan, and spares it their text.
{{ config(materialized='view') }}

with changes as (

    select * from {{ ref('base_reviews__deduplicated') }}

)

{% for ids in ['reviews', 'changes'] %}
    select
        {{ ids }}.review_key,
        {{ ids }}.review_id,
        {{ ids }}.business_key,
        {{ ids }}.business_id,
        reviews.user_key,
        reviews.user_id,
        reviews.reviewed_at,
        reviews.date_precision,
        reviews.stars,
        reviews.title,
        reviews.text,
        reviews.useful,
        reviews.funny,
        reviews.cool,
        reviews.owner_reply,
        reviews.extra_columns,
        coalesce(reviews.source, reviews.site) as source
    from {{ ref('base_reviews') }} as reviews
    {% if ids == 'reviews' %}
        anti join changes on reviews.rowid = changes.row_id
        where reviews.outcome = 'loaded'
        union all
    {% else %}
        inner join changes on reviews.rowid = changes.row_id
        where not changes.is_duplicate
    {% endif %}
{% endfor %}
