{# What to select from, for the rows of one Parquet file. #}
{% macro parquet_rows(path) %}
    {{ return(adapter.dispatch('parquet_rows', 'starhouse')(path)) }}
{% endmacro %}

{# DuckDB reads a path as a glob. #}
{% macro duckdb__parquet_rows(path) %}
    {% set pattern = modules.re.sub('[*?[]', '[\\g<0>]', path) %}
    {{ return('read_parquet(%s, hive_partitioning = false)' % text_literal(pattern)) }}
{% endmacro %}

{% macro spark__parquet_rows(path) %}
    {{ return(adapter.intake().parquet_rows(path)) }}
{% endmacro %}
