{# After `select`: the named relations are small, though the planner cannot tell. #}
{% macro broadcast(relations) -%}
    {{ return(adapter.dispatch('broadcast', 'starhouse')(relations)) }}
{%- endmacro %}

{% macro duckdb__broadcast(relations) -%}
{%- endmacro %}

{% macro spark__broadcast(relations) -%}
    /*+ broadcast({{ relations | join(', ') }}) */
{%- endmacro %}
