{# Alerts cover the last `shown` months. Each month sets its last 1, 3 and 6 months (`spans`) against
   the `baseline` months before them. An alert lasts up to `lasting` months, and its signal must then
   stay silent for `quiet` months to be new again. #}
{% macro alert_months() -%}
    {{ return({'shown': 24, 'spans': [1, 3, 6], 'baseline': 24, 'lasting': 3, 'quiet': 6}) }}
{%- endmacro %}


{# Columns with the sums of `measures` in each span and in its baseline, such as points_3 and
   points_before_3. #}
{% macro span_sums(measures, series) -%}
    {%- set months = alert_months() -%}
    {%- for span in months.spans %}
        {%- for measure in measures %}
        cast(sum({{ measure }}) over (
            partition by {{ series }} order by month_number
            range between {{ span - 1 }} preceding and current row
        ) as bigint) as {{ measure }}_{{ span }},
        cast(coalesce(sum({{ measure }}) over (
            partition by {{ series }} order by month_number
            range between {{ span + months.baseline - 1 }} preceding and {{ span }} preceding
        ), 0) as bigint) as {{ measure }}_before_{{ span }},
        {%- endfor %}
    {%- endfor %}
{%- endmacro %}


{# An upper bound on the chance that a standard normal exceeds the root of a chi-squared. #}
{% macro upper_tail(chi_squared) -%}
    exp(-least({{ chi_squared }}, 1000) / 2) / sqrt(2 * pi() * greatest({{ chi_squared }}, 0.1))
{%- endmacro %}
