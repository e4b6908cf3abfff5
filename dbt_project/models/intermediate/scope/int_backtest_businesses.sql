-- The businesses rated on past dates, for the fit and the backtest: those with the lowest keys,
-- enough to hold `backtest_reviews` reviews before the earliest cut. None without a cut.
{% set wanted_reviews = checked_number('backtest_reviews', var('backtest_reviews'), 1, 10 ** 12) %}
{% set fewest_businesses = 200 %}

with reviews as (

    select
        business_key,
        cast(reviewed_at as date) as reviewed_on
    from {{ ref('int_reviews__in_scope') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

backtest as (

    select * from {{ ref('int_backtest_start') }}

),

sample_size as (

    select
        greatest(
            {{ wanted_reviews }} / nullif(count(*), 0),
            {{ fewest_businesses }} / nullif(count(distinct reviews.business_key), 0)
        ) as share
    from reviews
    inner join backtest on reviews.reviewed_on < backtest.starts_on
    having count(*) > 0

)

select businesses.business_key
from businesses
inner join sample_size on businesses.business_key / power(2, 63) <= sample_size.share
