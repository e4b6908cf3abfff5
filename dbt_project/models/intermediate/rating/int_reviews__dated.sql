-- Each review on each date on which its business is rated: now, and every past date if the backtest
-- samples it. Past dates read the text models that learned only from before the earliest cut.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__evidence') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

sampled as (

    select * from {{ ref('int_backtest_businesses') }}

),

dates as (

    select
        rated_on,
        bool_or(scenario = 'now' and not is_trial) as is_now
    from {{ ref('int_rating_dates') }}
    group by rated_on

),

occasions as (

    select
        dates.*,
        businesses.business_key
    from businesses
    cross join dates
    left join sampled on businesses.business_key = sampled.business_key
    where dates.is_now or sampled.business_key is not null

)

select
    occasions.rated_on,
    occasions.is_now,
    reviews.review_key,
    reviews.business_key,
    reviews.user_key,
    reviews.reviewed_on,
    reviews.date_precision,
    reviews.stars,
    {% for column in ['text_stars', 'lookalike_shift'] %}
        case when occasions.is_now then reviews.{{ column }} else reviews.backtest_{{ column }} end
            as {{ column }},
    {% endfor %}
    reviews.log_length
from reviews
inner join occasions
    on reviews.business_key = occasions.business_key and reviews.reviewed_on < occasions.rated_on
