{# A file's lines, as `record`. DuckDB's JSON reader drops the content of a bad line, so JSON lines
   are read as a CSV of one column. #}
{% macro read_lines(file, keep_rejects=false) -%}
    read_csv(
        {{ csv_arguments(file, keep_rejects) }}, columns = {record: 'string'},
        delim = '', quote = '', escape = '', strict_mode = false
    )
{%- endmacro %}


{# With `keep_rejects`, rows that cannot be split land in the table reject_errors. #}
{% macro csv_arguments(file, keep_rejects) -%}
    {%- set line_bytes = intake_limit('record_bytes')
        + (file.longest_line if keep_rejects else 0) -%}
    {{ file_path(file) }}, hive_partitioning = false, auto_detect = false, header = false,
        max_line_size = {{ line_bytes }}, buffer_size = {{ 2 * line_bytes }},
        {% if keep_rejects -%}
            store_rejects = true, rejects_line_size_limit = {{ intake_limit('record_bytes') }}
        {%- else -%}
            ignore_errors = true
        {%- endif %}
{%- endmacro %}


{# A file's rows: one column `record` for JSON, else the file's own columns. #}
{% macro read_records(file, keep_rejects=false) -%}
    {%- if file.wrapper -%}
        select {% if file.inherited -%}
            coalesce(try(cast(json_merge_patch(business, item) as string)), item)
        {%- else %}item{% endif %} as record
        from (
            select
                try(json_object(
                    {%- for key, path in (file.inherited or {}).items() -%}
                        '{{ key }}', record -> {{ json_pointer(path) }}{{ ', ' if not loop.last }}
                    {%- endfor -%}
                )) as business,
                unnest(coalesce(
                    try(json_extract_string(record, '{{ file.wrapper }}')), [record]
                )) as item
            from ({{ read_records(dict(file, wrapper=none), keep_rejects) }})
        )
    {%- elif file.format == 'json_lines' -%}
        select record from {{ read_lines(file, keep_rejects) }}
    {%- elif file.format == 'json' -%}
        select cast(json as string) as record
        from read_json_objects(
            {{ file_path(file) }}, hive_partitioning = false,
            maximum_object_size = {{ intake_limit('document_bytes') }}
        )
    {%- elif file.format == 'parquet' -%}
        select * from read_parquet({{ file_path(file) }}, hive_partitioning = false)
    {%- else -%}
        select * from read_csv(
            {{ csv_arguments(file, keep_rejects) }}, skip = {{ file.header_rows }},
            {#- Ignoring errors on several cores, DuckDB drops the rows after an unclosed quote. #}
            {{ 'parallel = false,' if not keep_rejects }}
            delim = '{{ file.delimiter }}', quote = '{{ file.quote }}',
            escape = '{{ file.escape }}', columns = {
                {%- for column in file.columns %}{{ column.path[0] }}: 'string', {% endfor -%}
            }
        )
    {%- endif -%}
{%- endmacro %}


{# A file's rows, with the given columns as the list of text `cells` (null if the row is not
   valid JSON), and the whole row as `record` (null if it repeats the header). #}
{% macro read_cells(file, columns, keep_rejects) -%}
    select
    {% if file.format in ['json', 'json_lines'] -%}
        record,
        try(json_extract_string(record, [
            {%- for column in columns %}{{ json_pointer(column.path) }}, {% endfor -%}
        ])) as cells
    {%- else -%}
        {%- set whole = file.columns | rejectattr('parent') | list -%}
        {%- set delimiter = file.delimiter or ',' -%}
        nullif(
            concat_ws('{{ delimiter }}'
                {%- for column in whole %}, coalesce({{ cell_text(file, column) }}, ''){% endfor %}
            ),
            {{ duckdb__text_literal(whole | map(attribute='name') | join(delimiter)) }}
        ) as record,
        [{% for column in columns %}{{ cell_text(file, column) }}, {% endfor %}] as cells
    {%- endif %}
    from ({{ read_records(file, keep_rejects) }}) as input_row
{%- endmacro %}


{% macro json_pointer(path) -%}
    {%- set keys = path | map('replace', '~', '~0') | map('replace', '/', '~1') -%}
    {{ duckdb__text_literal('/' ~ keys | join('/')) }}
{%- endmacro %}


{# Parquet's lists and structs become JSON, as they would be in a JSON file. Some writers store
   text as bytes. #}
{% macro cell_text(file, column) -%}
    {%- set cell = 'input_row."%s"' % column.path | map('replace', '"', '""') | join('"."') -%}
    {%- if file.format == 'parquet' -%}
        case
            when regexp_matches(typeof({{ cell }}), '^(STRUCT|MAP)|\]$')
                then cast(to_json({{ cell }}) as string)
            when typeof({{ cell }}) = 'BLOB' then decode(cast({{ cell }} as blob), 'replace')
            else cast({{ cell }} as string)
        end
    {%- else -%}
        {{ cell }}
    {%- endif -%}
{%- endmacro %}
