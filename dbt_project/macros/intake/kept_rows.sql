{# Ends a base table's query. The rows of files that are not read again were parsed and judged by an
   earlier build, and join as they are. On Spark, load_pieces adds them. #}
{% macro with_kept_rows(input_files, entity) %}
    {{ return(adapter.dispatch('with_kept_rows', 'starhouse')(input_files, entity)) }}
{% endmacro %}

{% macro duckdb__with_kept_rows(input_files, entity) -%}
    {%- set path = kept_rows_path(input_files, entity) -%}
    {%- if path -%}
        union all by name
        select * from {{ parquet_rows(path) }}
    {%- endif -%}
{%- endmacro %}

{% macro spark__with_kept_rows(input_files, entity) %}
{% endmacro %}


{% macro kept_rows_path(input_files, entity) %}
    {% set found = surveyed(input_files, "kept_rows is not null and entity = '%s'" % entity) %}
    {{ return(found[0].kept_rows if found else none) }}
{% endmacro %}


{# A row's file by a key that lasts, for its number changes as files come and go. #}
{% macro file_key(input_files) -%}
    cast({{ surveyed(input_files, 'true') | map(attribute='file_key') | list }} as bigint[])[file_number]
{%- endmacro %}


{# Some of the files, in order. There are none before the first survey of this format. #}
{% macro surveyed(input_files, condition) %}
    {% set is_surveyed = execute and table_exists(input_files)
        and 'file_key' in adapter.get_columns_in_relation(input_files) | map(attribute='name') %}
    {% set query = 'select file_number, file_key, kept_rows from %s where %s' % (input_files, condition) %}
    {{ return(fetch_rows(query) | sort(attribute='file_number') if is_surveyed else []) }}
{% endmacro %}
