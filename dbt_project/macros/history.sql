{# What the command knows of earlier builds: its `action`, the `changes` it found, and the `logs`. #}
{% macro handed_history() %}
    {{ return({} if is_in_host() else var('history', {})) }}
{% endmacro %}


{# A log's rows from earlier builds, as a relation, or '' if it has none. The command builds in an
   empty database, and hands them over as Parquet. Plain dbt finds them in the table itself. #}
{% macro earlier_rows() %}
    {% set logs = handed_history().get('logs', {}) %}
    {% if execute and this.identifier in logs %}
        {{ return(parquet_rows(logs[this.identifier]) if logs[this.identifier] else '') }}
    {% endif %}
    {% set has_rows = execute and table_exists(this) %}
    {{ return(adapter.dispatch('own_rows', 'starhouse')() if has_rows else '') }}
{% endmacro %}


{# DuckDB drops a table before it builds it again, so a log's pre-hook makes this copy. #}
{% macro duckdb__own_rows() %}
    {{ return('starhouse_earlier_' ~ this.identifier if flags.WHICH in ['run', 'build', 'retry'] else this) }}
{% endmacro %}

{% macro spark__own_rows() %}
    {{ return(this) }}
{% endmacro %}


{% macro set_earlier_rows_aside() %}
    {% if earlier_rows() | string == 'starhouse_earlier_' ~ this.identifier %}
        create or replace temp table {{ earlier_rows() }} as from {{ this }}
    {% endif %}
{% endmacro %}
