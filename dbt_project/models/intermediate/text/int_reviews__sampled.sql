-- The reviews that each text model learns from: those of its kind that have the lowest keys.
{% set rows = {} %}
{% for name in ['train_rows', 'nb_train_rows', 'nb_min_segment_rows'] %}
    {% do rows.update({name: checked_number(name, var(name), 0, 10 ** 9) | int}) %}
{% endfor %}
{% set samples = {
    'star': ('has_text and has_stars', rows.train_rows),
    'global_nb': ('has_text and has_stars', rows.nb_train_rows),
    'nb': ('has_text and has_stars', rows.nb_train_rows),
    'backtest': ('has_text and has_stars and is_before_backtest', rows.train_rows // 5),
    'lookalike': ('has_stars', 25000),
    'backtest_lookalike': ('has_stars and is_before_backtest', 25000),
    'vocabulary': ('has_text', 50000),
} %}
{% set borrowed = [] if var('model_from') is none else ['star', 'global_nb', 'nb'] %}

with reviews as (

    select
        reviews.review_key,
        reviews.segment,
        reviews.text is not null as has_text,
        reviews.stars is not null as has_stars,
        reviews.reviewed_at < backtest.starts_on as is_before_backtest
    from {{ ref('int_reviews__in_scope') }} as reviews
    cross join {{ ref('int_backtest_start') }} as backtest

),

{% for sample, (is_candidate, row_count) in samples.items() %}
    {% set candidates = sample ~ '_candidates' %}
    {{ candidates }} as (

        select * from reviews
        where {{ is_candidate }}

    ),

    {{ sample }}_sample as (

        {% if sample in borrowed %}
            select review_key from {{ ref('int_reviews__borrowed_sample') }}
            where in_{{ sample }}_sample
        {% elif sample == 'nb' %}
            -- A sample for each large segment.
            select review_key from {{ near_lowest_keys(candidates, row_count, within='segment') }}
            where segment in (
                    select sized.segment from {{ candidates }} as sized
                    group by sized.segment
                    having count(*) >= {{ rows.nb_min_segment_rows }}
                )
            qualify row_number() over (partition by segment order by review_key) <= {{ row_count }}
        {% else %}
            select review_key from {{ near_lowest_keys(candidates, row_count) }}
            order by review_key
            limit {{ row_count }}
        {% endif %}

    ),

{% endfor %}
memberships as (

    {% for sample in samples %}
        select
            review_key,
            '{{ sample }}' as sample_name
        from {{ sample }}_sample
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    {% for sample in samples %}
        bool_or(sample_name = '{{ sample }}') as in_{{ sample }}_sample,
    {% endfor %}
    review_key
from memberships
group by review_key
