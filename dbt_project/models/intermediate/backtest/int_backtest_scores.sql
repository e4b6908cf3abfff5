-- Each method's score of a business at a cut, beside the stars that followed. A business is judged
-- if it has earlier stars and enough later ones.
{% set fewest_later_reviews = 5 %}

with rivals as (

    select * from {{ ref('int_backtest_rivals') }}

),

ratings as (

    select * from {{ ref('int_businesses__rated') }}

),

sampled_reviews as (

    select reviews.*
    from {{ ref('int_reviews__evidence') }} as reviews
    semi join {{ ref('int_backtest_businesses') }} using (business_key)

),

horizons as (

    select
        cut_on as rated_on,
        ends_on
    from {{ ref('int_backtest_cuts') }}

),

outcomes as (

    {{ later_stars('sampled_reviews', 'horizons') }}

),

scores as (

    select
        *,
        null as variance
    from rivals
    where score is not null
    union all
    select
        rivals.cut_on,
        rivals.business_key,
        rivals.earlier_count,
        'rating' as method,
        true as predicts_stars,
        ratings.rating as score,
        ratings.forecast_variance as variance
    from rivals
    inner join ratings
        on rivals.cut_on = ratings.rated_on and rivals.business_key = ratings.business_key
    where rivals.method = 'plain mean'

)

select
    scores.*,
    outcomes.later_count,
    outcomes.later_mean,
    outcomes.noise,
    case when scores.predicts_stars then power(scores.score - outcomes.later_mean, 2) end
        as squared_error,
    max(
        case when scores.method = 'plain mean' then power(scores.score - outcomes.later_mean, 2) end
    ) over (partition by scores.cut_on, scores.business_key) as plain_error,
    abs(scores.score - outcomes.later_mean)
    <= {{ margin_of_error('scores.variance + outcomes.noise') }} as is_covered
from scores
inner join outcomes
    on scores.cut_on = outcomes.rated_on and scores.business_key = outcomes.business_key
where outcomes.later_count >= {{ fewest_later_reviews }}
