{# The entries of a JSON object of texts, as a list of structs with a key and a value. #}
{% macro json_entries(json) -%}
    {{ return(adapter.dispatch('json_entries', 'starhouse')(json)) }}
{%- endmacro %}

{% macro duckdb__json_entries(json) -%}
    map_entries(from_json({{ json }}, '"map(string, string)"'))
{%- endmacro %}

{% macro spark__json_entries(json) -%}
    map_entries(from_json({{ json }}, 'map<string, string>'))
{%- endmacro %}
