{# Make a table in staging from dictionaries. `types` names its columns. #}
{% macro store_rows(table, rows, types) %}
    {% do adapter.dispatch('store_rows', 'starhouse')(table, text_literal(tojson(rows)), types) %}
{% endmacro %}

{% macro duckdb__store_rows(table, json, types) %}
    {% call statement(auto_begin=false) %}
        create or replace table staging.{{ table }} as
        select unnest(from_json({{ json }}, '[{{ tojson(types) }}]'), recursive := true)
    {% endcall %}
{% endmacro %}

{% macro spark__store_rows(table, json, types) %}
    {% set columns = types.items() | map('join', ' ') | join(', ') %}
    {% do adapter.store_table(
        api.Relation.create(schema='staging', identifier=table),
        "select inline(from_json(%s, 'array<struct<%s>>'))" % (json, columns)
    ) %}
{% endmacro %}
