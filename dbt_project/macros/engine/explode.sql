{# In a select list: a row for each item of a list. #}
{% macro explode(list) -%}
    {{ return(adapter.dispatch('explode', 'starhouse')(list)) }}
{%- endmacro %}

{% macro duckdb__explode(list) -%}
    unnest({{ list }})
{%- endmacro %}

{% macro spark__explode(list) -%}
    explode({{ list }})
{%- endmacro %}
