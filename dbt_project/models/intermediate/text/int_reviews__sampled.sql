-- The reviews that train each text model: those with text and stars that have the lowest keys.
-- A review's fold comes from its text, so that copies of a text are held out together.
{% set rows = {} %}
{% for name in ['train_rows', 'nb_train_rows', 'nb_min_segment_rows'] %}
    {% do rows.update({name: checked_number(name, var(name), 0, 10 ** 9) | int}) %}
{% endfor %}

with reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

-- Not from `reviews`: DuckDB would copy all the text of a join that is read twice.
texts as (

    select * from {{ ref('stg_reviews') }}

),

backtest as (

    select * from {{ ref('int_backtest_start') }}

),

candidates as (

    select
        review_key,
        segment,
        reviewed_at
    from reviews
    where text is not null and stars is not null

),

{% if var('model_from') is none %}

    star_sample as (

        select review_key from {{ near_lowest_keys('candidates', rows.train_rows) }}
        order by review_key
        limit {{ rows.train_rows }}

    ),

    global_nb_sample as (

        select review_key from {{ near_lowest_keys('candidates', rows.nb_train_rows) }}
        order by review_key
        limit {{ rows.nb_train_rows }}

    ),

    large_segments as (

        select segment from candidates
        group by segment
        having count(*) >= {{ rows.nb_min_segment_rows }}

    ),

    nb_sample as (

        select candidates.review_key
        from {{ near_lowest_keys('candidates', rows.nb_train_rows, within='segment') }}
        inner join large_segments using (segment)
        qualify
            row_number() over (partition by candidates.segment order by candidates.review_key)
            <= {{ rows.nb_train_rows }}

    ),

{% else %}

    {% for sample in ['star', 'global_nb', 'nb'] %}
        {{ sample }}_sample as (

            select review_key from {{ ref('int_reviews__lenders_sample') }}
            where in_{{ sample }}_sample

        ),
    {% endfor %}

{% endif %}

early_candidates as (

    select candidates.review_key
    from candidates
    inner join backtest on candidates.reviewed_at < backtest.starts_on

),

early_sample as (

    select review_key from {{ near_lowest_keys('early_candidates', rows.train_rows // 5) }}
    order by review_key
    limit {{ rows.train_rows // 5 }}

),

{% set samples = ['star', 'early', 'nb', 'global_nb'] %}

memberships as (

    {% for sample in samples %}
        select
            review_key,
            '{{ sample }}' as sample_name
        from {{ sample }}_sample
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

sampled as (

    select
        {% for sample in samples %}
            bool_or(sample_name = '{{ sample }}') as in_{{ sample }}_sample,
        {% endfor %}
        review_key
    from memberships
    group by review_key

)

select
    sampled.*,
    cast({{ stable_key('texts.text') }} % 5 as integer) as fold
from sampled
inner join texts using (review_key)
