{# Called with a query in DuckDB's dialect that reads `given_rows`, which are those of `rows`, and
   treats each alone. Spark's executors run it in a DuckDB of their own, a batch at a time. #}
{% macro row_by_row(rows) -%}
    {{ return(adapter.dispatch('row_by_row', 'starhouse')(rows, caller())) }}
{%- endmacro %}

{% macro duckdb__row_by_row(rows, query) -%}
    with given_rows as ({{ rows }})
    select * from ({{ query }})
{%- endmacro %}

{% macro spark__row_by_row(rows, query) -%}
    select * from {{ adapter.intake().row_by_row(rows, query) if execute }}
{%- endmacro %}
