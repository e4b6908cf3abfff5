{# The rows of a query in DuckDB's dialect, which may read one file, at `file_path(file)`.
   On Spark it sees only the file's head. With `is_whole` it runs on each piece of the file
   instead, and the caller combines their rows. #}
{% macro ask_duckdb(query, file=none, is_whole=false) %}
    {{ return(adapter.dispatch('ask_duckdb', 'starhouse')(query, file, is_whole)) }}
{% endmacro %}

{% macro duckdb__ask_duckdb(query, file, is_whole) %}
    {{ return(fetch_rows(query)) }}
{% endmacro %}

{% macro spark__ask_duckdb(query, file, is_whole) %}
    {% if is_whole %}
        {{ return(adapter.intake().ask_pieces(query, file)) }}
    {% endif %}
    {% set head_rows = intake_limit('header_lines') + intake_limit('sample_rows') %}
    {{ return(adapter.intake().ask_head(query, file, head_rows)) }}
{% endmacro %}


{# Where DuckDB finds a file, as an expression. #}
{% macro file_path(file) -%}
    {{ return(adapter.dispatch('file_path', 'starhouse')(file)) }}
{%- endmacro %}

{% macro duckdb__file_path(file) -%}
    {{ path_literal(file.path) }}
{%- endmacro %}

{% macro spark__file_path(file) -%}
    getvariable('piece')
{%- endmacro %}


{# Room enough for the longest line of a file that has not been measured, up to `most`. #}
{% macro guess_longest_line(file, most) %}
    {{ return(adapter.dispatch('guess_longest_line', 'starhouse')(file, most)) }}
{% endmacro %}

{% macro duckdb__guess_longest_line(file, most) %}
    {% set found = fetch_rows('select size from read_blob(%s)' % file_path(file)) %}
    {{ return(found[0].size if found[0].size < most else 0) }}
{% endmacro %}

{% macro spark__guess_longest_line(file, most) %}
    {{ return(most) }}
{% endmacro %}
