-- The days on which the backtest rates from earlier reviews: the var, else the last day that leaves
-- a whole horizon to compare with, and its two anniversaries before. A cut needs history behind it.
{% set fewest_reviews = 100 %}
{% set named_cuts = var('backtest_cuts') or [] %}
{% if named_cuts is string or named_cuts is not iterable %}
    {% set named_cuts = [named_cuts] %}
{% endif %}
{% set least_share = 0 if named_cuts else 0.1 %}
{% set horizon = checked_number('backtest_months', var('backtest_months'), 1, 120) | int %}

with reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

candidates as (

    {% for cut in named_cuts %}
        select {{ checked_date('backtest_cuts', cut) }} as cut_on
        {{ 'union' if not loop.last }}
    {% else %}
        select {{ add_months('as_of.as_of + 1', '-%d - 12 * back.years' % horizon) }} as cut_on
        from as_of
        cross join (values (0), (1), (2)) as back (years)
    {% endfor %}

),

days as (

    select
        cast(reviewed_at as date) as reviewed_on,
        count(*) as review_count
    from reviews
    group by all

)

select
    candidates.cut_on,
    {{ add_months('candidates.cut_on', horizon) }} as ends_on
from candidates
cross join days
group by all
having
    candidates.cut_on <= max(days.reviewed_on)
    and sum(days.review_count) filter (where days.reviewed_on < candidates.cut_on)
    >= greatest({{ fewest_reviews }}, {{ least_share }} * sum(days.review_count))
