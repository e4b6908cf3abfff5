-- The reviews that the site holds, with the numbers that stand in for their ids. If there are too
-- many, the user's own businesses come first, and then each business's latest in turn. A brand's
-- reviews get adjacent numbers, so that they share files.
with cited as (
    select review_id from rpt_business_highlights
    union all
    select quote_review_id from rpt_business_aspects
    union all
    select quote_review_id from advised
    union all
    select review_id from rpt_unusual_reviews
),

reviews as (
    select
        reviews.review_id,
        business_id,
        reviews.reviewed_at,
        businesses.is_own,
        businesses.brand,
        row_number() over (
            partition by business_id order by reviews.reviewed_at desc, reviews.review_id
        ) as recency
    from fct_reviews as reviews
    inner join dim_businesses as businesses using (business_id)
    where getvariable('with_reviews')
),

latest as (
    select review_id from reviews
    order by is_own desc, recency, reviewed_at desc, review_id
    limit getvariable('most_reviews')
)

select
    review_id,
    business_id,
    row_number() over (order by is_own desc, brand, business_id, recency) - 1 as review
from reviews
where review_id in (select review_id from latest union all select review_id from cited)
