-- What was known of each business on each date on which it is rated: now, and on every past date
-- if the backtest samples it.
{% set measures = {
    'log_length': 'log_length',
    'text_gap': 'text_stars - stars',
    'early_text_gap': 'early_text_stars - stars',
    'lookalike': 'lookalike_shift',
    'early_lookalike': 'early_lookalike_shift',
} %}

with reviews as (

    select * from {{ ref('int_reviews__evidence') }}

),

businesses as (

    select
        *,
        -- The name's first two words, since branches often add their place.
        segment || regexp_extract(lower(coalesce(name, business_id)), '[^ ]+( [^ ]+)?', 0) as chain
    from {{ ref('int_businesses') }}

),

sampled as (

    select * from {{ ref('int_backtest_businesses') }}

),

typical as (

    select * from {{ ref('int_businesses__typical') }}

),

dates as (

    select
        rated_on,
        bool_or(scenario = 'now' and not is_trial) as is_now
    from {{ ref('int_rating_dates') }}
    group by rated_on

),

occasions as (

    select
        dates.*,
        businesses.business_key
    from businesses
    cross join dates
    left join sampled on businesses.business_key = sampled.business_key
    where dates.is_now or sampled.business_key is not null

),

{% set measure_sums %}
    {% for name, measure in measures.items() %}
        count({{ measure }}) as {{ name }}_count,
        sum({{ summable(measure) }}) as {{ name }}_sum,
    {% endfor %}
{% endset %}
sums as (

    select
        occasions.*,
        {{ measure_sums }}
        -- About a year's reviews, at the recent rate.
        sum({{ summable(fading(1, years_between('reviewed_on', 'rated_on'))) }}) as pace
    from reviews
    inner join occasions
        on reviews.business_key = occasions.business_key
            and reviews.reviewed_on < occasions.rated_on
    group by all

),

days as (

    select
        {{ measure_sums }}
        reviewed_on
    from {{ ref('int_reviews__evidence') }}
    group by reviewed_on

),

overall as (

    select
        {% for name in measures %}
            cast(sum(days.{{ name }}_sum) as double) / nullif(sum(days.{{ name }}_count), 0)
                as usual_{{ name }},
        {% endfor %}
        dates.rated_on
    from days
    inner join dates on days.reviewed_on < dates.rated_on
    group by dates.rated_on

),

shifts as (

    select
        rated_on,
        sums.is_now,
        sums.business_key,
        {% for name in measures %}
            overall.usual_{{ name }},
            {{ damped_shift(name ~ '_sum', name ~ '_count', 'usual_' ~ name) }} as {{ name }}_shift,
        {% endfor %}
        cast(sums.pace as double) as pace
    from sums
    inner join overall using (rated_on)

)

select
    rated_on,
    shifts.is_now,
    business_key,
    businesses.segment,
    businesses.category,
    businesses.state,
    businesses.chain,
    shifts.pace,
    typical.typical_stars,
    shifts.usual_log_length,
    shifts.log_length_shift as extra_length,
    case when shifts.is_now then shifts.usual_text_gap else shifts.usual_early_text_gap end
        as usual_text_gap,
    case when shifts.is_now then shifts.lookalike_shift else shifts.early_lookalike_shift end
        as lookalike_shift
from shifts
inner join typical using (rated_on, business_key)
inner join businesses using (business_key)
