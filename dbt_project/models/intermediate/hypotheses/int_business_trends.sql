-- The least-squares line of each business's stars against the day of the review. Stars take five
-- values, so a handful of reviews too often falls on a perfect line: it takes ten.
{% set fewest_reviews = 10 %}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

points as (

    select
        business_key,
        cast({{ days_between("date '2015-01-01'", 'reviewed_on') }} as decimal(9, 0)) as day_number,
        {{ exact('stars') }} as stars
    from reviews
    where stars is not null

),

sums as (

    select
        business_key,
        count(*) as review_count,
        {{ centered_sum(
            'sum(day_number * day_number)', 'sum(day_number)', 'sum(day_number)', 'count(*)'
        ) }} as day_squares,
        {{ centered_sum('sum(stars * stars)', 'sum(stars)', 'sum(stars)', 'count(*)') }}
            as star_squares,
        {{ centered_sum('sum(day_number * stars)', 'sum(day_number)', 'sum(stars)', 'count(*)') }}
            as products,
        min(stars) < max(stars) as stars_vary
    from points
    group by business_key
    having count(*) >= {{ fewest_reviews }} and min(day_number) < max(day_number)

),

fitted as (

    select
        business_key,
        review_count,
        case when stars_vary then products / day_squares else 0 end as stars_per_day,
        case when stars_vary then power(products, 2) / day_squares / star_squares end as r_squared
    from sums

)

select
    *,
    'trends' as family,
    business_key as test_key,
    1 as model_df,
    review_count - 2 as residual_df,
    coalesce(r_squared, 0) / {{ above_zero('1 - r_squared') }} * (review_count - 2) as f_statistic
from fitted
