-- How a single review's stars relate to the mean stars of its business in the next calendar year.
-- A year counts only if it has reviews on both sides of a test, so both sides forecast the same
-- thing from equally far away. A business's years are averaged into one row.
{% set fewest_later_reviews = 3 %}
{% set tests = {'elite': 'is_elite', 'length': 'is_long'} %}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

users as (

    select * from {{ ref('stg_users') }}

),

length_ranks as (

    select * from {{ ref('int_percentiles__length') }}

),

known_users as (

    select user_key from users
    where elite_years is not null

),

elite_years as (

    select
        user_key,
        {{ explode('elite_years') }} as elite_year
    from users

),

labelled as (

    select
        reviews.business_key,
        year(reviews.reviewed_on) as review_year,
        {{ exact('reviews.stars') }} as stars,
        case
            when known_users.user_key is not null then elite_years.user_key is not null
        end as is_elite,
        length_ranks.percentile > 0.5 as is_long
    from reviews
    left join length_ranks using (ranking_state, word_count)
    left join known_users on reviews.user_key = known_users.user_key
    left join elite_years
        on
            reviews.user_key = elite_years.user_key
            and year(reviews.reviewed_on) = elite_years.elite_year
    where reviews.stars is not null

),

cells as (

    select
        business_key,
        review_year,
        is_elite,
        is_long,
        count(*) as review_count,
        cast(sum(stars) as decimal(18, 8)) as total,
        sum(stars * stars) as squares
    from labelled
    group by all

),

outcomes as (

    select
        business_key,
        review_year - 1 as review_year,
        cast(sum(total) as double) / sum(review_count) as later_stars
    from cells
    group by all
    having sum(review_count) >= {{ fewest_later_reviews }}

),

sides as (

    {% for test, flag in tests.items() %}
        select
            '{{ test }}' as test,
            {{ flag }} as is_in_group,
            business_key,
            outcomes.later_stars,
            cast(sum(cells.total) as double) / sum(cells.review_count) as mean_stars,
            cast(sum(cells.squares) as double) / sum(cells.review_count) as mean_square
        from cells
        inner join outcomes using (business_key, review_year)
        where {{ flag }} is not null
        group by business_key, review_year, outcomes.later_stars, {{ flag }}
        qualify count(*) over (partition by business_key, review_year) = 2
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    test,
    is_in_group,
    business_key,
    {{ exact_sum('mean_stars') }} / count(*) as stars,
    {{ exact_sum('mean_square') }} / count(*) as stars_squared,
    {{ exact_sum('later_stars') }} / count(*) as later,
    {{ exact_sum('later_stars * later_stars') }} / count(*) as later_squared,
    {{ exact_sum('mean_stars * later_stars') }} / count(*) as product
from sides
group by all
