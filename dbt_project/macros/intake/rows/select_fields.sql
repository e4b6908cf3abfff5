{# A file's rows with each field as text: blank where the row has no value. With `only`, just that
   field, and nothing if the file lacks it. #}
{% macro select_fields(file, only=none) -%}
    {%- set read = file.columns | selectattr('field', 'eq', only) | list if only
        else file.columns | selectattr('field') | list -%}
    {%- set extra = file.columns | rejectattr('field') | rejectattr('parent') | list
        if file.entity == 'reviews' and not only else [] -%}
    {%- if read -%}
        select
            {{ file.file_number }} as file_number,
            {{ duckdb__text_literal(file.date_order or '') }} as date_order,
            {%- for column in read %}
            coalesce(cells[{{ loop.index }}], '') as {{ column.field }},
            {%- endfor %}
            {%- if extra %}
            nullif(cast(json_strip_nulls(json_object(
                {%- for column in extra %}
                {{ duckdb__text_literal(column.name) }},
                {{ tidy('cells[%d]' % (read | length + loop.index)) }}
                {{- ',' if not loop.last }}
                {%- endfor %}
            )) as string), '{}') as extra_columns,
            {%- endif %}
            cells is not null as is_readable,
            record
        from ({{ read_cells(file, read + extra, keep_rejects=not only) }})
    {%- endif -%}
{%- endmacro %}


{# Every row of the files that hold an entity, in order. A field that a file lacks is null. #}
{% macro read_entity(entity) -%}
    select
        0 as file_number,
        {%- for field in usual_columns()[entity] | list + ['date_order', 'extra_columns'] %}
        cast(null as string) as {{ field }},
        {%- endfor %}
        true as is_readable,
        cast(null as string) as record
    where false
    {%- for query in field_queries(entity) %}
    union all by name
    {{ query }}
    {%- endfor %}
{%- endmacro %}


{% macro surveyed_files(entity) %}
    {% set input_files = source('input', 'files') %}
    {{ return(
        fetch_rows("select * from %s where entity = '%s'" % (input_files, entity))
            | sort(attribute='file_number')
        if execute and table_exists(input_files.schema, input_files.identifier) else []
    ) }}
{% endmacro %}


{# The columns that account for a row, given `reject_reason`, `is_readable` and `record`. Blank
   rows are kept, uncounted, since they hold the later ones in position. #}
{% macro row_outcome() -%}
    file_number,
    case
        when record is null or {{ is_blank('record') }} then 'blank'
        when reject_reason is not null then 'rejected'
        else 'loaded'
    end as outcome,
    cast(null as bigint) as position,
    if(is_readable, reject_reason, 'cut off, or not valid JSON') as reject_reason,
    if(reject_reason is not null, record, null) as raw_content
{%- endmacro %}


{% macro is_blank(row) -%}
    regexp_matches({{ row }}, '^[\s,;|]*$')
{%- endmacro %}
