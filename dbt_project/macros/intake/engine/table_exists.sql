{% macro table_exists(schema, table) %}
    {{ return(adapter.dispatch('table_exists', 'starhouse')(schema, table)) }}
{% endmacro %}

{% macro duckdb__table_exists(schema, table) %}
    {{ return(fetch_rows(
        "select 1 from duckdb_tables() where database_name in (current_database(), 'temp')"
        ~ " and schema_name = '%s' and table_name = '%s'" % (schema, table)
    ) | length > 0) }}
{% endmacro %}

{% macro spark__table_exists(schema, table) %}
    {{ return(adapter.get_relation(none, schema, table) is not none) }}
{% endmacro %}
