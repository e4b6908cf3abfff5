{# Alerts cover the last `shown` months. Each month sets its last 1, 3 and 6 months (`spans`) against
   the rest of its last `history` months. An alert lasts up to `lasting` months, and its signal must
   then stay silent for `quiet` months to be new again. #}
{% macro alert_months() -%}
    {{ return({'shown': 24, 'spans': [1, 3, 6], 'history': 30, 'lasting': 3, 'quiet': 6}) }}
{%- endmacro %}


{# Columns with the sums of `measures` in each span and in the history: points_3, points_30. #}
{% macro span_sums(measures, series) -%}
    {%- set months = alert_months() -%}
    {%- for measure in measures %}
        {%- for span in months.spans + [months.history] %}
        {%- if span == 1 %}
        {{ measure }} as {{ measure }}_1,
        {%- else %}
        cast(sum({{ measure }}) over (
            partition by {{ series }} order by month_number
            range between {{ span - 1 }} preceding and current row
        ) as bigint) as {{ measure }}_{{ span }},
        {%- endif %}
        {%- endfor %}
    {%- endfor %}
{%- endmacro %}


{# An upper bound on the chance that a standard normal exceeds the root of a chi-squared. #}
{% macro upper_tail(chi_squared) -%}
    exp(-least({{ chi_squared }}, 1000) / 2) / sqrt(2 * pi() * greatest({{ chi_squared }}, 0.1))
{%- endmacro %}
