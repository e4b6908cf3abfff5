{# Months as consecutive integers, over which a window can range. #}
{% macro month_number(day) -%}
    cast(12 * year({{ day }}) + month({{ day }}) - 1 as integer)
{%- endmacro %}


{# The first day of a numbered month. #}
{% macro month_start(number) -%}
    make_date(cast(floor(({{ number }}) / 12) as integer), cast(({{ number }}) % 12 + 1 as integer), 1)
{%- endmacro %}


{# A numbered month for a sentence: "Mar 2024". #}
{% macro month_label(number) -%}
    substring('JanFebMarAprMayJunJulAugSepOctNovDec', 3 * (({{ number }}) % 12) + 1, 3)
    || ' ' || cast(floor(({{ number }}) / 12) as integer)
{%- endmacro %}
