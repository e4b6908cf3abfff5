{# Any text as a SQL string. #}
{% macro text_literal(text) -%}
    {{ return(adapter.dispatch('text_literal', 'starhouse')(text)) }}
{%- endmacro %}

{% macro duckdb__text_literal(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}

{% macro spark__text_literal(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") }}'
{%- endmacro %}
