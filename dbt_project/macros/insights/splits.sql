{# The steps of binary segmentation. A stretch is a run of one business's days, each with its
   review_count and the sums of its reviews' points (0 for one star, 100 for five) and squares. #}

{# The log-likelihood of reviews at their own mean, taking each point as a coin toss. Unlike a
   difference of means, it is not startled by two low reviews among many five-star ones. #}
{% macro coin_log_likelihood(review_count, points) -%}
    {%- set share = '((' ~ points ~ ') / (1e2 * (' ~ review_count ~ ')))' -%}
    ({{ review_count }}) * (
        {{ share }} * ln(greatest({{ share }}, 1e-12))
        + (1 - {{ share }}) * ln(greatest(1 - {{ share }}, 1e-12))
    )
{%- endmacro %}


{# Twice the log-likelihood gained by giving two runs of reviews a mean each. #}
{% macro coin_deviance(count_before, points_before, count_after, points_after) -%}
    2 * (
        {{ coin_log_likelihood(count_before, points_before) }}
        + {{ coin_log_likelihood(count_after, points_after) }}
        - {{ coin_log_likelihood(
            '%s + %s' % (count_before, count_after), '%s + %s' % (points_before, points_after)
        ) }}
    )
{%- endmacro %}


{# The chance that some split of n reviews in random order reaches z, by Siegmund's approximation.
   Its integral over the log-odds of the split's place is taken at three points. #}
{% macro max_z_p_value(z, n, min_side) -%}
    {%- set reach = 'ln(' ~ n ~ ' / ' ~ min_side ~ ' - 1)' -%}
    2 * exp(-{{ z }} * {{ z }} / 2) / sqrt(2 * pi()) * (1 / {{ z }} + {{ z }} * {{ reach }} / 3 * (
        {%- for point in [1, 3, 5] %}
        exp(-0.583 * {{ z }} / sqrt({{ n }}) * 2 * cosh({{ point }} * {{ reach }} / 12))
        {{- ' +' if not loop.last }}
        {%- endfor %}
    ))
{%- endmacro %}


{# A query with the day that best splits each stretch in two, and its p-value. #}
{% macro best_splits(days, min_side) -%}
    with stretches as (

        select
            business_key,
            stretch,
            cast(sum(review_count) as bigint) as all_count,
            cast(sum(points) as bigint) as all_points,
            sum(points) / sum(review_count) as mean_points,
            sum(squares) / sum(review_count) - pow(sum(points) / sum(review_count), 2) as variance
        from {{ days }}
        group by all
        having sum(review_count) >= 2 * {{ min_side }} and variance > 1e-9

    ),

    cuts as (

        select
            business_key,
            stretch,
            reviewed_on,
            cast(sum(review_count) over up_to_day as bigint) - review_count as count_before,
            cast(sum(points) over up_to_day as bigint) - points as points_before
        from {{ days }}
        window up_to_day as (
            partition by business_key, stretch order by reviewed_on rows unbounded preceding
        )

    ),

    scored as (

        select
            business_key,
            stretch,
            reviewed_on,
            all_count,
            ((all_points - points_before) / (all_count - count_before) - points_before / count_before)
            / 25 as shift,
            round(2 * mean_points * (100 - mean_points) / variance * (
                {{ coin_log_likelihood('count_before', 'points_before') }}
                + {{ coin_log_likelihood('all_count - count_before', 'all_points - points_before') }}
                - {{ coin_log_likelihood('all_count', 'all_points') }}
            ), 6) as chi_squared
        from cuts
        inner join stretches using (business_key, stretch)
        where least(count_before, all_count - count_before) >= {{ min_side }}

    ),

    best as (

        select
            *,
            -- The approximation holds in the tail only; at this floor it is far above any threshold.
            sqrt(greatest(chi_squared, 1)) as z
        from scored
        qualify row_number() over (
            partition by business_key, stretch order by chi_squared desc, reviewed_on asc
        ) = 1

    )

    select
        business_key,
        stretch,
        reviewed_on as changed_on,
        shift,
        least({{ max_z_p_value('z', 'all_count', min_side) }}, 1) as p_value
    from best
{%- endmacro %}


{# A query with the rows that Benjamini and Hochberg's rule keeps, at a false discovery rate.
   With few tests the rate is lowered, so that chance alone passes no more than about 1% of them. #}
{% macro discoveries(tests, rate) -%}
    select *
    from (
        select
            *,
            cume_dist() over (order by p_value)
            * least({{ rate }}, 0.01 * count(*) over ()) as threshold
        from {{ tests }}
    ) as ranked
    qualify p_value <= max(case when p_value <= threshold then p_value end) over ()
{%- endmacro %}
