-- The twelve months up to this one.
with reviews as (
    select cast(date_trunc('month', reviewed_at) as date) as month, stars, owner_reply
    from fct_reviews
    where business_id in (from branches) and date_precision <> 'year'
)

select
    calendar.month,
    count(reviews.month) as review_count,
    avg(reviews.stars) as mean_stars,
    count(*) filter (where reviews.stars <= 2) as bad_count,
    count(reviews.owner_reply) as reply_count
from (
    select cast(getvariable('month') - to_months(cast(range as integer)) as date) as month
    from range(12)
) as calendar
left join reviews using (month)
where calendar.month >= (select min(month) from reviews)
group by calendar.month
order by calendar.month
