{# How many items of a list are no greater than a limit. Null for a null list. #}
{% macro count_at_most(list, limit) -%}
    {{ return(adapter.dispatch('count_at_most', 'starhouse')(list, limit)) }}
{%- endmacro %}

{% macro duckdb__count_at_most(list, limit) -%}
    cast(len(list_filter({{ list }}, lambda item: item <= {{ limit }})) as integer)
{%- endmacro %}

{% macro spark__count_at_most(list, limit) -%}
    array_size(filter({{ list }}, item -> item <= {{ limit }}))
{%- endmacro %}
