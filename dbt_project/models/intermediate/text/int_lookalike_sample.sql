-- Texts to learn from, each with how far its business's other stars lie above everyone's: once
-- for all reviews, and once for those before the backtest's earliest cut.
{{ config(materialized='view') }}
{% set most_reviews_per_business = 4 %}

with reviews as (

    select
        business_key,
        reviewed_at,
        stars
    from {{ ref('int_reviews__in_scope') }}
    where stars is not null

),

training as (

    select * from {{ ref('int_reviews__training') }}

),

backtest as (

    select * from {{ ref('int_backtest_start') }}

),

{% for era, is_known in [
    ('whole', 'true'), ('backtest', 'reviewed_at < (select starts_on from backtest)'),
] %}
    {{ era }}_totals as (

        select
            business_key,
            count(*) as star_count,
            {{ era == 'backtest' }} as is_backtest,
            cast(sum({{ summable('stars') }}) as double) as star_sum,
            cast(sum(sum({{ summable('stars') }})) over () as double)
            / sum(count(*)) over () as usual_stars
        from reviews
        where {{ is_known }}
        group by business_key

    ),

{% endfor %}
sampled as (

    {% for era, sample in [('whole', 'lookalike'), ('backtest', 'backtest_lookalike')] %}
        select
            totals.*,
            training.review_key,
            training.stars
        from training
        inner join {{ era }}_totals as totals using (business_key)
        where training.in_{{ sample }}_sample
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

measured as (

    select
        review_key,
        business_key,
        is_backtest,
        stars - usual_stars as own_shift,
        -- Damped by two imagined usual reviews.
        (star_sum - stars - (star_count - 1) * usual_stars) / (star_count + 1) as shift,
        least(1, {{ most_reviews_per_business }} / count(*) over business)
        * (star_count - 1) / (star_count + 1) as weight
    from sampled
    where star_count > 1
    window business as (partition by is_backtest, business_key)

)

select
    measured.*,
    training.text
from training
inner join measured using (review_key)
where training.text is not null
