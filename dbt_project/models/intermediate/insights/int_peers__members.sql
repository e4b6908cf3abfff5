-- The businesses that take part in peers. Those of one owner, brand, state or town share a number.
{% set peer_count = checked_number('peer_count', var('peer_count'), 1, 50) | int %}

with businesses as (

    select * from {{ ref('int_businesses') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

)

select
    business_key,
    businesses.segment,
    businesses.category,
    businesses.latitude,
    businesses.longitude,
    businesses.review_count,
    coalesce(ratings.is_stale, true) as is_stale,
    min(business_key) over (partition by coalesce(businesses.brand, businesses.business_id))
        as brand_number,
    if(businesses.is_own, -1, brand_number) as owner_number,
    dense_rank() over (order by businesses.state nulls last) as state_number,
    dense_rank() over (order by businesses.state nulls last, lower(businesses.city) nulls last)
        as town_number,
    {{ peer_count }} as peer_count
from businesses
left join ratings using (business_key)
where businesses.review_count > 0 and {{ is_compared('businesses.is_open') }}
