-- A build restates every rating. This keeps each as it was first reported.
{{ config(pre_hook='{{ set_earlier_rows_aside() }}') }}
{% set earlier = earlier_rows() %}

with builds as (

    select * from {{ ref('rpt_builds') }}

),

ratings as (

    select * from {{ ref('fct_business_ratings') }}

)

-- noqa: disable=LT02
select
    builds.build_number,
    builds.built_at,
    builds.as_of,
    ratings.business_id,
    ratings.display_name,
    ratings.review_count,
    ratings.rating,
    ratings.rating_low,
    ratings.rating_high
from ratings
cross join builds
where builds.build_number = (select max(latest.build_number) from builds as latest)
{% if earlier %}
    and builds.build_number not in (select logged.build_number from {{ earlier }} as logged)
    union all
    select * from {{ earlier }}
{% endif %}
