with businesses as (

    select * from {{ ref('int_businesses') }}

)

select
    business_id,
    name,
    display_name,
    brand,
    is_own,
    store_code,
    address,
    city,
    state,
    postal_code,
    region,
    latitude,
    longitude,
    segment,
    category,
    is_open,
    listed_stars,
    listed_review_count,
    in_study_scope,
    extra_columns
from businesses
