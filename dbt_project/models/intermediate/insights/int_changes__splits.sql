-- The days on which a subject's stars changed by more than chance. Each round splits every
-- stretch of history at its best day, keeps the splits that survive control of false discoveries
-- across its kind, and hands their halves to the next round. A first split may be small, as
-- one side of a dip is; later ones may not, or a slow slide would be cut into negligible steps.
{% set rounds = 3 %}
{% set min_side = 10 %}
{# Where most halves split again, the rule on false discoveries alone lets weak splits by. #}
{% set max_later_p_value = 0.005 %}
{% set rate = checked_number('change_discovery_rate', var('change_discovery_rate'), 0, 0.5) %}
{% set min_shift = checked_number('change_min_stars', var('change_min_stars'), 0, 4) %}

with reviews as (

    select
        business_key,
        reviewed_on,
        {{ points('known_stars') }} as points
    from {{ ref('int_changes__reviews') }}
    where is_credited

),

members as (

    select * from {{ ref('int_subject_members') }}

),

{% for round in range(1, rounds + 1) %}
    days_{{ round }} as (

        {% if loop.first %}
            select
                members.subject_kind,
                members.subject_key,
                business_key,
                1 as stretch,
                reviews.reviewed_on,
                count(*) as review_count,
                cast(sum(reviews.points) as bigint) as points,
                cast(sum(reviews.points * reviews.points) as bigint) as squares
            from reviews
            inner join members using (business_key)
            group by members.subject_kind, members.subject_key, business_key, reviews.reviewed_on
        {% else %}
            select
                days.subject_kind,
                subject_key,
                days.business_key,
                2 * stretch + cast(days.reviewed_on >= splits.changed_on as integer) as stretch,
                days.reviewed_on,
                days.review_count,
                days.points,
                days.squares
            from days_{{ round - 1 }} as days
            inner join splits_{{ round - 1 }} as splits using (subject_key, stretch)
        {% endif %}

    ),

    tests_{{ round }} as (

        {{ best_splits('days_' ~ round, min_side) }}

    ),

    splits_{{ round }} as (

        {{ discoveries('tests_' ~ round, rate) }}
            and abs(shift) >= {{ 0 if loop.first else min_shift }}
            and p_value <= {{ 1 if loop.first else max_later_p_value }}

    ){{ ',' if not loop.last }}
{% endfor %}

{% for round in range(1, rounds + 1) %}
    select
        subject_key,
        changed_on,
        p_value
    from splits_{{ round }}
    {{ 'union all' if not loop.last }}
{% endfor %}
