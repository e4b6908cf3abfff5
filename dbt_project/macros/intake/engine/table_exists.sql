{% macro table_exists(relation) %}
    {{ return(adapter.dispatch('table_exists', 'starhouse')(relation)) }}
{% endmacro %}

{# dbt's cache of relations is not filled when it only compiles. #}
{% macro duckdb__table_exists(relation) %}
    {{ return(fetch_rows(
        "select 1 from duckdb_tables() where database_name = %s and schema_name = %s and table_name = %s"
        % (text_literal(relation.database), text_literal(relation.schema), text_literal(relation.identifier))
    ) | length > 0) }}
{% endmacro %}

{% macro spark__table_exists(relation) %}
    {{ return(adapter.get_relation(none, relation.schema, relation.identifier) is not none) }}
{% endmacro %}
