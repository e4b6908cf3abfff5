-- The sampled businesses' ratings on each trial date, beside the next year's stars: once with the
-- starting parameters, and once with each parameter moved by one step.
with defaults as (

    select * from {{ ref('int_rating_defaults') }}

),

-- What the next year's stars were worth by its end, so that a campaign does not steer the fit.
credited_reviews as (

    select reviews.*
    from {{ ref('int_reviews__credited') }} as reviews
    semi join {{ ref('int_backtest_businesses') }} using (business_key)
    where {{ is_credited('reviews.credit') }}

),

-- A trial ends on the next of its scenario's dates.
dates as (

    select
        rated_on,
        min(ends_on) as ends_on
    from (
        select
            rated_on,
            lead(rated_on) over (partition by scenario order by rated_on) as ends_on
        from {{ ref('int_rating_dates') }}
    ) as periods
    where ends_on is not null
    group by rated_on

),

nudges as (

    select parameter as nudged from defaults
    where nudged_value is not null
    union all
    select 'nothing' as nudged

),

scenarios as (

    select
        dense_rank() over (order by dates.rated_on, nudges.nudged) as scenario,
        dates.rated_on,
        nudges.nudged,
        {{ parameter_columns(
            'defaults.parameter',
            'case when parameter = nudged then nudged_value else start_value end',
        ) }}
    from dates
    cross join nudges
    cross join defaults
    group by dates.rated_on, nudges.nudged

),

weighted as (

    {{ weigh_reviews(ref('int_reviews__as_known'), 'scenarios') }}

),

sums as (

    select
        scenario,
        business_key,
        {{ weight_sums() }}
    from weighted
    where not is_now and weight is not null
    group by scenario, business_key

),

ratings as (

    {{ rate_businesses('sums', ref('int_businesses__as_known'), 'scenarios') }}

),

outcomes as (

    {{ later_stars('credited_reviews', 'dates', 'reviews.rated_on = periods.ends_on') }}

)

select
    outcomes.*,
    scenarios.nudged,
    ratings.rating,
    ratings.forecast_variance as variance
from ratings
inner join scenarios on ratings.scenario = scenarios.scenario
inner join outcomes
    on ratings.rated_on = outcomes.rated_on and ratings.business_key = outcomes.business_key
