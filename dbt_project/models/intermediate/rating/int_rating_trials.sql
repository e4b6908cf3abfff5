-- The sampled businesses' ratings on each trial date, beside the next year's stars: once with the
-- starting parameters, and once with each parameter moved by one step.
with defaults as (

    select * from {{ ref('int_rating_defaults') }}

),

dates as (

    select distinct
        rated_on,
        {{ add_months('rated_on', 12) }} as ends_on
    from {{ ref('int_rating_dates') }}
    where is_trial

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

    {{ weigh_reviews('scenarios') }}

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

    {{ rate_businesses('sums', 'scenarios') }}

),

outcomes as (

    {{ later_stars('dates') }}

)

select
    outcomes.*,
    scenarios.nudged,
    ratings.rating,
    ratings.variance
from ratings
inner join scenarios on ratings.scenario = scenarios.scenario
inner join outcomes
    on ratings.rated_on = outcomes.rated_on and ratings.business_key = outcomes.business_key
