-- The day as of which everything is rated: the var, else the newest review's date that is no stray.
-- Strays are the last few reviews, if they follow a silence far longer than any before it.
{% set as_of = var('as_of') %}
{% set strays = {'most': 20, 'largest_share': 0.01} %}
{% set silence = {'shortest_days': 45, 'times_longest': 5, 'fewest_gaps': 10} %}

with reviews as (

    select * from {{ ref('stg_reviews') }}

),

days as (

    select
        cast(reviewed_at as date) as reviewed_on,
        count(*) as review_count
    from reviews
    group by all

),

gaps as (

    select
        reviewed_on,
        {{ days_between("date '1970-01-01'", 'reviewed_on') }} as day_number,
        {{ days_between('lag(reviewed_on) over by_date', 'reviewed_on') }} as gap_before,
        {{ days_between('reviewed_on', 'lead(reviewed_on) over by_date') }} as gap_after,
        sum(review_count) over () as total_count,
        sum(review_count) over () - sum(review_count) over by_date as later_count
    from days
    window by_date as (order by reviewed_on)

),

-- Two years take in a season's closure, and fifty gaps the silences of a quiet history.
judged as (

    select
        reviewed_on,
        later_count <= {{ strays.most }}
        and later_count <= greatest(1, {{ strays.largest_share }} * total_count)
        and count(gap_before) over (order by day_number) >= {{ silence.fewest_gaps }}
        and gap_after > greatest(
            {{ silence.shortest_days }},
            {% for frame in ['range 730 preceding', 'rows 49 preceding'] %}
                {{ silence.times_longest }} * max(gap_before) over (order by day_number {{ frame }})
                {{- ',' if not loop.last }}
            {% endfor %}
        ) as precedes_strays
    from gaps

)

select
    {% if as_of %}
        max({{ checked_date('as_of', as_of) }}) as as_of,
        false as has_strays
    {% else %}
        coalesce(min(reviewed_on) filter (where precedes_strays), max(reviewed_on)) as as_of,
        count(*) filter (where precedes_strays) > 0 as has_strays
    {% endif %}
from judged
