{# The date some months after another, or the last day of that month if it is shorter. #}
{% macro add_months(day, months) -%}
    {{ return(adapter.dispatch('add_months', 'starhouse')(day, months)) }}
{%- endmacro %}

{% macro duckdb__add_months(day, months) -%}
    cast({{ day }} + to_months({{ months }}) as date)
{%- endmacro %}

{% macro spark__add_months(day, months) -%}
    add_months({{ day }}, {{ months }})
{%- endmacro %}
