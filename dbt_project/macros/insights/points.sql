{# Stars as whole points, whose sums are exact: 0 for one star and 100 for five. #}
{% macro points(stars) -%}
    cast(round(25 * ({{ stars }} - 1)) as integer)
{%- endmacro %}
