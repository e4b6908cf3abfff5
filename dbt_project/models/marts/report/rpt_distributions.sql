-- Each measure's range is cut into equal bins. The last bin includes its upper end.
{% set histograms = [
    ('reviews', 'stars', 0.5, 5.5, 5),
    ('reviews', 'polarity', -1, 1, 20),
    ('reviews', 'quality', 0, 3, 20),
    ('users', 'elite_share', 0, 1, 10),
    ('businesses', 'mean_stars', 1, 5, 16),
    ('businesses', 'formula_stars', 1, 5, 16),
    ('businesses', 'rating', 1, 5, 16),
] %}

with reviews as (

    select * from {{ ref('int_reviews__ranked') }}

),

users as (

    select * from {{ ref('int_users') }}

),

businesses as (

    select * from {{ ref('fct_business_ratings') }}

),

counted as (

    {% for population, measure, low, high, bins in histograms %}
        {% set width = (high - low) / bins %}
        select
            '{{ measure }}' as measure,
            '{{ population }}' as population,
            cast({{ low }} as double) as low,
            cast({{ width }} as double) as width,
            least(floor(round(({{ measure }} - ({{ low }})) / {{ width }}, 9)), {{ bins - 1 }})
                as bin,
            count(*) as row_count
        from {{ population }}
        where {{ measure }} is not null
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    measure,
    population,
    round(low + bin * width, 9) as bin_start,
    round(low + (bin + 1) * width, 9) as bin_end,
    row_count,
    row_count / sum(row_count) over (partition by measure) as share
from counted
