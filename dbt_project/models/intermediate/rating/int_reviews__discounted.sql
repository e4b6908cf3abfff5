-- The reviews that get less than full credit on each rating date. A repeated text gets none. A burst
-- is far more high, or low, reviews in four weeks than the business's pace in the year on either
-- side explains, and together they get the credit of the usual number.
{% set radius_days = {'period': 14, 'baseline': 365} %}
{% set fewest_reviews = 4 %}
{% set ordinary_swing = 1.25 %}
{% set evidence = {'none': 3, 'full': 7} %}

with reviews as (

    select * from {{ ref('int_reviews__dated') }}

),

repeats as (

    select review_key from {{ ref('int_unusual__copies') }}
    where is_repeat

),

sided as (

    select
        rated_on,
        business_key,
        review_key,
        {{ days_between('rated_on', 'reviewed_on') }} as day_number,
        cast(coalesce(stars, text_stars) > 3 as integer) as high,
        -- Dates known only to the month or year pile up on one day by themselves.
        cast(date_precision not in ('month', 'year') as integer) as dated
    from reviews
    where coalesce(stars, text_stars) is not null

),

-- A period ends where the history does, so a new opening has no baseline to stand out from.
counted as (

    select
        *,
        {% for span, radius in radius_days.items() %}
            count(*) over {{ span }} as {{ span }}_count,
            sum(high) over {{ span }} as {{ span }}_high,
            least(day_number + {{ radius }}, -1) + 1
            - greatest(day_number - {{ radius }}, first_value(day_number) over history)
                as {{ span }}_days,
        {% endfor %}
        sum(dated) over period as dated_count,
        sum(dated * high) over period as dated_high
    from sided
    window
        {% for span, radius in radius_days.items() %}
            {{ span }} as (
                partition by rated_on, business_key order by day_number
                range between {{ radius }} preceding and {{ radius }} following
            ),
        {% endfor %}
        history as (partition by rated_on, business_key order by day_number)

),

-- One review is added to the rest of the baseline, so that an empty one is not a pace of zero.
compared as (

    select
        rated_on,
        business_key,
        review_key,
        if(high = 1, dated_high, dated_count - dated_high) as alike_count,
        period_days / (baseline_days - period_days) as length_ratio,
        baseline_count - period_count + 1 as rest_count,
        if(high = 1, baseline_high - period_high + 1, rest_count - baseline_high + period_high)
        * length_ratio as usual_count
    from counted
    where dated = 1 and baseline_days > period_days

),

-- The log likelihood ratio of two Poisson counts, against a rise of just the ordinary swing.
tested as (

    select
        *,
        {{ ordinary_swing }} * length_ratio as odds,
        alike_count * ln(alike_count / odds) + rest_count * ln(rest_count)
        + (alike_count + rest_count) * ln((1 + odds) / (alike_count + rest_count)) as evidence
    from compared
    where alike_count >= {{ fewest_reviews }}
        and alike_count > {{ ordinary_swing }} * length_ratio * rest_count

),

bursts as (

    select
        rated_on,
        business_key,
        review_key,
        round(
            1 - least((evidence - {{ evidence.none }}) / {{ evidence.full - evidence.none }}, 1)
            * (1 - usual_count / alike_count),
            6
        ) as credit
    from tested
    where evidence > {{ evidence.none }}

)

select
    *,
    'burst' as discount_reason
from bursts
anti join repeats using (review_key)
where credit < 1

union all

select
    rated_on,
    business_key,
    review_key,
    0e0 as credit,
    'copy' as discount_reason
from reviews
semi join repeats using (review_key)
