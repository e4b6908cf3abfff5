-- The group against which the terms of a category's businesses are judged: itself if it is one of
-- the largest, else all the smaller categories of its segment together.
{% set max_categories = 100 %}
{% set min_businesses = 5 %}

with businesses as (

    select * from {{ ref('int_businesses') }}
    where review_count > 0

),

categories as (

    select
        segment,
        category,
        count(*) >= {{ min_businesses }} as has_enough,
        sum(review_count) as review_count
    from businesses
    group by segment, category

),

named as (

    select
        segment,
        category,
        case
            when has_enough and row_number() over by_size <= {{ max_categories }} then category
        end as group_name
    from categories
    window by_size as (order by has_enough desc, review_count desc, segment asc, category asc)

)

select
    segment,
    category,
    dense_rank() over (order by segment, group_name nulls last) - 1 as group_number
from named
