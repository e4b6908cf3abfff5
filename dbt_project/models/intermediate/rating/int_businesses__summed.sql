-- The sums of each business's weighted reviews: for its rating, for the mean after each step on the
-- way to it, and for the rating of a year before.
with reviews as (

    select * from {{ ref('int_reviews__weighted') }}
    where weight is not null

),

with_last_year as (

    select
        *,
        case when age > 1 then weight / {{ fading('fade_rate', 1) }} end as earlier_weight
    from reviews

)

select
    scenario,
    business_key,
    {{ weight_sums() }},
    max(fade_rate) as fade_rate,
    max(drift) as drift,
    count(stars) as star_count,
    {{ exact_sum('credit') }} as credit,
    count(*) filter (where discount_reason = 'copy') as copy_count,
    count(*) filter (where discount_reason = 'burst') as burst_count,
    {{ exact_sum("case when discount_reason = 'burst' then credit end") }} as burst_credit,
    count(earlier_weight) between 1 and count(*) - 1 as spans_a_year,
    {{ exact_sum('earlier_weight') }} as earlier_weight,
    {{ exact_sum('earlier_weight * (adjusted_stars - drift)') }} as earlier_stars,
    -- Reviews without stars join at the text step, unless there are no others.
    coalesce({{ weighted_mean('stars', 1) }}, {{ weighted_mean('base_stars', 1) }})
        as plain_mean,
    coalesce({{ weighted_mean('stars', 'credit') }}, {{ weighted_mean('base_stars', 'credit') }})
        as after_discount,
    coalesce(
        {{ weighted_mean('stars', 'recency_weight') }},
        {{ weighted_mean('base_stars', 'recency_weight') }}
    ) as recent_mean,
    coalesce(
        {{ weighted_mean(
            'case when stars is not null then stars_after_recency end', 'recency_weight'
        ) }},
        {{ weighted_mean('stars_after_recency', 'recency_weight') }}
    ) as after_recency,
    {{ weighted_mean('stars_after_text', 'weight') }} as after_text,
    {{ weighted_mean('adjusted_stars', 'weight') }} as after_reviewers
from with_last_year
group by scenario, business_key
