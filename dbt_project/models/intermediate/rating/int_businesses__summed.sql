-- The sums of each business's weighted reviews: for its rating, for the mean after each step on the
-- way to it, and for the rating of a year before.
with reviews as (

    select * from {{ ref('int_reviews__weighted') }}
    where weight is not null

),

with_last_year as (

    select
        *,
        case
            when {{ years_between('reviewed_on', 'rated_on') }} > 1
                then weight / {{ fading('fade_rate', 1) }}
        end as earlier_weight
    from reviews

)

select
    scenario,
    business_key,
    {{ weight_sums() }},
    max(fade_rate) as fade_rate,
    max(drift) as drift,
    count(stars) as star_count,
    count(*) as counted_reviews,
    max(reviewed_on) as last_counted_on,
    count(earlier_weight) between 1 and count(*) - 1 as spans_a_year,
    {{ exact_sum('earlier_weight') }} as earlier_weight,
    {{ exact_sum('earlier_weight * (adjusted_stars - drift)') }} as earlier_stars,
    -- Reviews without stars join at the text step, unless there are no others.
    coalesce({{ weighted_mean('stars', 1) }}, {{ weighted_mean('base_stars', 1) }})
        as plain_mean,
    {{ weighted_mean(
        'case when stars is not null then stars_after_recency end', 'recency_weight'
    ) }} as after_recency,
    {{ weighted_mean('stars_after_text', 'text_weight') }} as after_text,
    {{ weighted_mean('adjusted_stars', 'weight') }} as after_reviewers
from with_last_year
group by scenario, business_key
