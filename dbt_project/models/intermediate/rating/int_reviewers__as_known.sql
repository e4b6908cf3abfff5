-- Each reviewer's record on each rating date: how many reviews, and how far below the businesses'
-- other stars in all. One review is no record.
with reviews as (

    select * from {{ ref('int_reviews__evidence') }}
    where user_key is not null and stars is not null

),

businesses as (

    select * from {{ ref('int_businesses__typical') }}

),

sampled as (

    select * from {{ ref('int_backtest_businesses') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

-- Past dates need only those who reviewed a sampled business.
sampled_users as (

    select reviews.user_key
    from reviews
    inner join sampled using (business_key)

),

sampled_reviews as (

    select reviews.*
    from reviews
    semi join sampled_users using (user_key)

),

records as (

    {% for needed, against_as_of in [('reviews', '>'), ('sampled_reviews', '<=')] %}
        select
            businesses.rated_on,
            reviews.user_key,
            count(*) as review_count,
            {{ exact_sum('businesses.typical_stars - reviews.stars') }} as stars_below
        from {{ needed }} as reviews
        inner join businesses
            on reviews.business_key = businesses.business_key
                and reviews.reviewed_on < businesses.rated_on
        where businesses.rated_on {{ against_as_of }} (select as_of.as_of from as_of)
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select * from records
where review_count > 1
