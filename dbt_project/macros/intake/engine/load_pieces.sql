{# On Spark, a model with the meta `loads` runs on each piece of that entity's files, in a DuckDB on
   the executor. The materialization calls this with the model's query. #}
{% macro load_pieces(entity, query) %}
    {% set found = readings(ref('input_files'), entity) %}
    {% for reading in found %}
        {% set file = "select getvariable('file_number') as file_number,
            getvariable('piece_path') as path, %s as row_pattern"
            % duckdb__text_literal(reading.row_pattern) %}
        {% do reading.update(
            rows=select_fields(reading, "getvariable('file_index')", "getvariable('piece')"),
            afterwards=insert_unsplit_rows('base', file, "getvariable('piece')", reading.too_long)
                if reading.sets_rows_aside else '',
        ) %}
    {% endfor %}
    {% set kept = kept_rows_path(ref('input_files'), entity) %}
    {{ return('select * from ' ~ adapter.intake().load_pieces(found, query, kept)) }}
{% endmacro %}


{# A post-hook. On Spark, each piece has done this already. #}
{% macro keep_unsplit_rows(input_files, entity) %}
    {{ return(adapter.dispatch('keep_unsplit_rows', 'starhouse')(input_files, entity)) }}
{% endmacro %}

{% macro duckdb__keep_unsplit_rows(input_files, entity) %}
    {% for reading in (readings(input_files, entity) | selectattr('sets_rows_aside') | list)[:1] %}
        {{ insert_unsplit_rows(this, 'from %s' % input_files, '0', reading.too_long) }}
    {% endfor %}
{% endmacro %}

{% macro spark__keep_unsplit_rows(input_files, entity) %}
{% endmacro %}
