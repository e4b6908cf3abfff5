-- Two complaints and one praise from the month's reviews, where the stars agree with the tone. The
-- themes that the page speaks of come first. A review with no theme gives its opening.
with reviews as (
    select review_id, business_id, reviewed_at, stars, text from fct_reviews
    where business_id in (from branches) and date_precision <> 'year' and text is not null
        and date_trunc('month', reviewed_at) = getvariable('month')
),

clauses as (
    select review_id, aspect, tone, quote, quote_merit from fct_review_aspects
    where business_id in (from branches) and quote_merit > 0
        and date_trunc('month', reviewed_at) = getvariable('month')
),

candidates as (
    select review_id, aspect, tone, quote, quote_merit from clauses
    union all
    select review_id, null, if(stars >= 4, 'praise', 'complaint'), text, 0 from reviews
    where stars is not null
),

best_of_review as (
    select
        *,
        case
            when aspect in (select aspect from month_alerts) then 0
            when aspect is null then 99
            else coalesce(rank, 9)
        end as preference
    from candidates
    inner join reviews using (review_id)
    left join (select aspect, min(rank) as rank from subject_actions group by aspect) using (aspect)
    where case tone
        when 'praise' then coalesce(stars >= 4, true)
        when 'complaint' then coalesce(stars <= 3, true)
    end
    qualify row_number() over (partition by review_id order by preference, aspect) = 1
),

varied as (
    select
        *,
        row_number() over (
            partition by tone, aspect
            order by quote_merit desc, abs(stars - 3) desc, review_id
        ) as repeat
    from best_of_review
)

select businesses.display_name as name, reviewed_at, stars, aspect, tone, masked(quote) as quote
from varied
inner join dim_businesses as businesses using (business_id)
qualify row_number() over (partition by tone order by aspect is null, repeat, preference, review_id)
    <= if(tone = 'complaint', 2, 1)
order by tone, preference, review_id
