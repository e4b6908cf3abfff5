-- The reviews that get less than full credit on each rating date. A repeated text gets none.
-- A burst is far more high, or low, reviews in four weeks than the business's pace in the year on
-- either side explains, and together they get the credit of the usual number.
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
        day(reviewed_on) as day_of_month,
        {{ days_between('rated_on', 'reviewed_on') }} as day_number,
        coalesce(stars, text_stars) > 3 as is_high,
        -- Dates known only to the month or year pile up on one day by themselves.
        date_precision not in ('month', 'year') as is_dated
    from reviews
    where coalesce(stars, text_stars) is not null

),

-- A period ends where the history does, so a new opening has no baseline to stand out from.
counted as (

    select
        *,
        {% for span, radius in radius_days.items() %}
            count(*) over {{ span }} as {{ span }}_count,
            count(case when is_high then 1 end) over {{ span }} as {{ span }}_high,
            least(day_number + {{ radius }}, -1) + 1
            - greatest(day_number - {{ radius }}, first_value(day_number) over history)
                as {{ span }}_days,
        {% endfor %}
        count(case when is_dated then 1 end) over period as dated_count,
        count(case when is_dated and is_high then 1 end) over period as dated_high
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
        day_of_month,
        if(is_high, dated_high, dated_count - dated_high) as alike_count,
        period_days / nullif(baseline_days - period_days, 0) as length_ratio,
        baseline_count - period_count + 1 as rest_count,
        if(is_high, baseline_high - period_high + 1, rest_count - baseline_high + period_high)
        * length_ratio as usual_count
    from counted
    where is_dated

),

-- The log likelihood ratio of two Poisson counts, against a rise of just the ordinary swing.
tested as (

    select
        *,
        {{ ordinary_swing }} * length_ratio as odds,
        case
            when alike_count >= {{ fewest_reviews }} and alike_count > odds * rest_count
                then alike_count * ln(alike_count / odds) + rest_count * ln(rest_count)
                    + (alike_count + rest_count) * ln((1 + odds) / (alike_count + rest_count))
        end as evidence
    from compared

),

bursts as (

    select
        rated_on,
        business_key,
        review_key,
        day_of_month,
        round(
            1 - least((evidence - {{ evidence.none }}) / {{ evidence.full - evidence.none }}, 1)
            * (1 - usual_count / alike_count),
            6
        ) as credit
    from tested
    where evidence > {{ evidence.none }}

),

days_of_month as (

    select
        rated_on,
        business_key,
        day(reviews.reviewed_on) as day_of_month,
        count(distinct reviews.reviewed_on) as day_count
    from reviews
    semi join bursts using (rated_on, business_key)
    group by all

),

-- An export may write a month or year as a whole date. Such dates share a day of the month: the
-- first, or the day on which "a year ago" was read.
stand_in_days as (

    select * from days_of_month
    qualify day_count >= greatest(2, sum(day_count) over (partition by rated_on, business_key) / 3)

)

select
    rated_on,
    business_key,
    review_key,
    bursts.credit,
    'burst' as discount_reason
from bursts
anti join repeats using (review_key)
anti join stand_in_days using (rated_on, business_key, day_of_month)
where bursts.credit < 1

union all

select
    reviews.rated_on,
    reviews.business_key,
    review_key,
    0e0 as credit,
    'copy' as discount_reason
from reviews
semi join repeats using (review_key)
