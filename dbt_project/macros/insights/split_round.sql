{# A query with one round of binary segmentation: each stretch's best split, if it survives control
   of false discoveries across its kind of subject. The first round's stretches are whole histories,
   and a later one's are the halves of the `earlier` round's splits. Each round is a model, since
   Spark cannot plan them as one query.

   A first split may be small, as one side of a dip is. A later one may not, or a slow slide would be
   cut into negligible steps. It also needs a low p-value: where most halves split again, the rule on
   false discoveries alone lets weak splits by. #}
{% macro split_round(reviews, members, earlier=none) -%}
    {%- set min_side = 10 -%}
    {%- set max_later_p_value = 0.005 -%}
    {%- set rate = checked_number('change_discovery_rate', var('change_discovery_rate'), 0, 0.5) -%}
    {%- set min_shift = checked_number('change_min_stars', var('change_min_stars'), 0, 4) -%}
    with spans as (

        {% if earlier %}
            {% for since, until in [('starts_on', 'changed_on'), ('changed_on', 'ends_on')] %}
                select
                    subject_key,
                    2 * stretch + {{ loop.index0 }} as stretch,
                    {{ since }} as starts_on,
                    {{ until }} as ends_on
                from {{ earlier }}
                {{ 'union all' if not loop.last }}
            {% endfor %}
        {% else %}
            select distinct
                subject_key,
                1 as stretch,
                date '0001-01-01' as starts_on,
                date '9999-12-31' as ends_on
            from {{ members }}
        {% endif %}

    ),

    days as (

        select
            members.subject_kind,
            subject_key,
            business_key,
            spans.stretch,
            reviews.reviewed_on,
            count(*) as review_count,
            cast(sum({{ points('known_stars') }}) as bigint) as points,
            cast(sum({{ points('known_stars') }} * {{ points('known_stars') }}) as bigint)
                as squares
        from {{ reviews }} as reviews
        inner join {{ members }} as members using (business_key)
        inner join spans using (subject_key)
        where reviews.is_credited
            and reviews.reviewed_on >= spans.starts_on and reviews.reviewed_on < spans.ends_on
        group by members.subject_kind, subject_key, business_key, spans.stretch, reviews.reviewed_on

    ),

    tests as (

        {{ best_splits('days', min_side) }}

    ),

    kept as (

        {{ discoveries('tests', rate) }}

    )

    select
        subject_key,
        stretch,
        spans.starts_on,
        kept.changed_on,
        spans.ends_on,
        kept.p_value
    from kept
    inner join spans using (subject_key, stretch)
    {% if earlier %}
        where abs(kept.shift) >= {{ min_shift }} and kept.p_value <= {{ max_later_p_value }}
    {% endif %}
{%- endmacro %}
