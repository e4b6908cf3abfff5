-- Every business, listed or only reviewed, with its segment, category and region.
{% set fallback = text_literal(var('segment') or 'Other') %}

with listed as (

    select * from {{ ref('stg_businesses') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

classified as (

    select * from {{ ref('int_businesses__classified') }}

),

state_regions as (

    select * from {{ ref('int_state_regions') }}

),

reviewed as (

    select
        reviews.business_key,
        any_value(reviews.business_id) as business_id,
        count(*) as review_count,
        max(reviews.reviewed_at) as last_reviewed_at
    from reviews
    inner join as_of on cast(reviews.reviewed_at as date) <= as_of.as_of
    group by all

),

businesses as (

    select
        coalesce(listed.business_key, reviewed.business_key) as business_key,
        coalesce(listed.business_id, reviewed.business_id) as business_id,
        listed.name,
        listed.store_code,
        listed.brand as listed_brand,
        listed.extra_columns,
        listed.address,
        listed.city,
        listed.state,
        listed.postal_code,
        listed.latitude,
        listed.longitude,
        listed.is_open,
        listed.listed_stars,
        listed.listed_review_count,
        coalesce(reviewed.review_count, 0) as review_count,
        reviewed.last_reviewed_at
    from listed
    full outer join reviewed on listed.business_key = reviewed.business_key

)

select
    businesses.*,
    coalesce(state_regions.region, 'Other') as region,
    coalesce(classified.segment, {{ fallback }}) as segment,
    coalesce(classified.category, {{ fallback }}) as category
from businesses
left join classified using (business_key)
left join state_regions using (state)
