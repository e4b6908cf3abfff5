-- Each business's mean stars on each rating date, damped by one imagined usual review. Reviews are
-- summed once, between one date and the next, and only those sums are spread over the dates.
with reviews as (

    select * from {{ ref('int_reviews__evidence') }}

),

dates as (

    select distinct rated_on from {{ ref('int_rating_dates') }}

),

calendar as (

    select
        days.reviewed_on,
        min(dates.rated_on) as known_on
    from (select distinct reviewed_on from {{ ref('int_reviews__evidence') }}) as days
    inner join dates on days.reviewed_on < dates.rated_on
    group by all

),

periods as (

    select
        reviews.business_key,
        calendar.known_on,
        count(reviews.stars) as star_count,
        sum({{ summable('reviews.stars') }}) as star_sum
    from reviews
    inner join calendar using (reviewed_on)
    group by all

),

sums as (

    select
        dates.rated_on,
        periods.business_key,
        sum(periods.star_count) as star_count,
        sum(periods.star_sum) as star_sum
    from periods
    inner join dates on periods.known_on <= dates.rated_on
    group by all

),

overall as (

    select
        rated_on,
        cast(sum(star_sum) as double) / nullif(sum(star_count), 0) as usual_stars
    from sums
    group by rated_on

)

select
    rated_on,
    sums.business_key,
    overall.usual_stars + {{ damped_shift('star_sum', 'star_count', 'usual_stars') }}
        as typical_stars
from sums
inner join overall using (rated_on)
