-- Reddy et al.'s score: ten times polarity, times quality, in a mean that favours recent reviews.
-- Its stars are relative, from 1 for the lowest score to 5 for the highest, so they need a crowd.
{% set fewest_businesses = 30 %}

with reviews as (

    select * from {{ ref('int_reviews__ranked') }}

),

scores as (

    select
        business_key,
        {{ recency_weighted_mean('10 * polarity * quality') }} as formula_score,
        {{ recency_weighted_mean('polarity') }} as formula_polarity,
        {{ recency_weighted_mean('case when polarity is not null then quality end') }}
            as formula_quality
    from reviews
    group by business_key
    -- Among reviews in other languages alone, one too short to tell is not English either.
    having count(polarity) > 0 and (count(language) = 0 or bool_or(language = 'en'))

),

extremes as (

    select
        min(formula_score) as lowest,
        max(formula_score) - min(formula_score) as spread,
        count(*) as business_count
    from scores

)

select
    scores.*,
    case
        when extremes.business_count >= {{ fewest_businesses }} and extremes.spread > 0
            then 1 + 4 * (scores.formula_score - extremes.lowest) / extremes.spread
    end as formula_stars
from scores
cross join extremes
