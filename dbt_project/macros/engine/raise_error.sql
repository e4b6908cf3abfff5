{# An expression that stops the build with a message, if a row reaches it. #}
{% macro raise_error(message) -%}
    {{ return(adapter.dispatch('raise_error', 'starhouse')(message)) }}
{%- endmacro %}

{% macro duckdb__raise_error(message) -%}
    error({{ message }})
{%- endmacro %}

{% macro spark__raise_error(message) -%}
    raise_error({{ message }})
{%- endmacro %}
