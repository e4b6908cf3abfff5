{# Two aggregates over branches with a `share`, a rating and a variance: their group's rating, and
   its variance. Branches' errors are correlated, since what befalls a chain befalls all of it. #}
{% macro pooled_rating() -%}
    {%- set correlation = 0.25 -%}
    {{ exact_sum('share * rating') }} as rating,
    {{ 1 - correlation }} * {{ exact_sum('share * share * variance') }}
    + {{ correlation }} * power({{ exact_sum('share * sqrt(variance)') }}, 2) as variance
{%- endmacro %}


{# A branch's share of its group's weight. The floor keeps a group whose reviews have all faded. #}
{% macro weight_share(weight, group) -%}
    {%- set floored = summable(weight ~ ' + 1e-6') -%}
    cast({{ floored }} as double) / cast(sum({{ floored }}) over (partition by {{ group }}) as double)
{%- endmacro %}
