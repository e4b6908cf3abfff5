{# Called with a query in DuckDB's dialect that reads `read_entity(entity)`, and treats each row
   alone. Spark cuts the files into pieces, and its executors load each piece in a DuckDB of their
   own, as if it were the whole file. #}
{% macro load_rows(entity) -%}
    {{ return(adapter.dispatch('load_rows', 'starhouse')(entity, caller())) }}
{%- endmacro %}

{% macro duckdb__load_rows(entity, query) -%}
    {{ query }}
{%- endmacro %}

{% macro spark__load_rows(entity, query) -%}
    {%- set files = surveyed_files(entity) -%}
    {%- for file in files %}{% do file.update(placing=place_rows_of_piece(file)) %}{% endfor -%}
    select * from {{ adapter.intake().load_rows(files, query) if execute }}
{%- endmacro %}


{# The queries that select an entity's fields from its files. #}
{% macro field_queries(entity) %}
    {{ return(adapter.dispatch('field_queries', 'starhouse')(entity)) }}
{% endmacro %}

{% macro duckdb__field_queries(entity) %}
    {{ return(surveyed_files(entity) | map(attribute='query') | list) }}
{% endmacro %}

{% macro spark__field_queries(entity) %}
    {{ return(['from piece_fields']) }}
{% endmacro %}


{# Give each rejected row of a base table its position in its file. #}
{% macro place_rejected_rows(entity) %}
    {% do adapter.dispatch('place_rejected_rows', 'starhouse')(entity) %}
{% endmacro %}

{% macro duckdb__place_rejected_rows(entity) %}
    {% set has_read_csv = table_exists('main', 'reject_errors') %}
    {% call statement() %}
        {{ place_rows(this, source('input', 'files'), entity, has_read_csv) }}
    {% endcall %}
{% endmacro %}

{# A row has its position in its piece already, and moves on by the rows of the pieces before. #}
{% macro spark__place_rejected_rows(entity) %}
    {% call change_rows({'position': 'position + rows_before'}) %}
        with pieces as (
            select
                file_number,
                piece,
                sum(piece_rows) over (partition by file_number order by piece) - piece_rows
                    as rows_before
            from (select distinct file_number, piece, piece_rows from {{ this }})
        )

        select rowid as changed, rows_before
        from {{ this }}
        inner join pieces using (file_number, piece)
        where outcome = 'rejected' and rows_before > 0
    {% endcall %}
{% endmacro %}


{% macro place_rows_of_piece(file) %}
    create table input_files as
    select
        {{ file.file_number }} as file_number,
        '{{ file.entity }}' as entity,
        {{ file_path(file) }} as path,
        {{ file.header_rows or 0 }} as header_rows,
        {{ duckdb__text_literal(file.row_pattern or '') }} as row_pattern;
    {{ place_rows('base', 'input_files', file.entity, file.format in ['json_lines', 'delimited']) }}
{% endmacro %}
