{# The rows of the files that hold an entity, in order, with the given fields of the input contract
   as text. A field that a file lacks is null. On Spark, `piece_rows` are those of one piece. #}
{% macro read_files(input_files, entity, fields) -%}
    select
        0 as file_number,
        cast(0 as bigint) as piece,
        {%- for field in fields + ['record', 'fault'] %}
        cast(null as string) as {{ field }}{{ ',' if not loop.last }}
        {%- endfor %}
    where false
    {%- for query in adapter.dispatch('file_queries', 'starhouse')(input_files, entity) %}
    union all by name
    {{ query }}
    {%- endfor %}
{%- endmacro %}

{% macro duckdb__file_queries(input_files, entity) %}
    {% set queries = [] %}
    {% for reading in readings(input_files, entity) %}
        {% do queries.append(select_fields(reading, file_index='cast(file_index as integer)', piece='0')) %}
    {% endfor %}
    {{ return(queries) }}
{% endmacro %}

{% macro spark__file_queries(input_files, entity) %}
    {{ return(['from piece_rows']) }}
{% endmacro %}


{# How the survey says to read the files. starhouse/intake/readings.py writes each reading. #}
{% macro readings(input_files, entity) %}
    {% set found = [] %}
    {% if execute and table_exists(input_files) %}
        {% for row in fetch_rows(
            "select file_number, reading from %s where entity = '%s' and reading is not null"
            % (input_files, entity)
        ) | sort(attribute='file_number') %}
            {% do found.append(fromjson(row.reading)) %}
        {% endfor %}
    {% endif %}
    {{ return(found) }}
{% endmacro %}


{# The words of every language that staging looks for, as patterns. They match nothing before the
   first survey, when models can only be compiled. #}
{% macro input_words(input_files) %}
    {% set found = readings(input_files, 'reviews') %}
    {{ return(found[0].words if found else {'entities': {'&amp;': '&'}}) }}
{% endmacro %}


{# One reading's rows. What is particular to a file or a language ends here: placeholders, fillers,
   and dates and ratings in words. #}
{% macro select_fields(reading, file_index, piece) -%}
    {%- set words, fields = reading.words, reading.fields -%}
    {%- set dated = ['date', 'edited_at', 'collected_at'] | select('in', fields) | list
        if reading.days else [] -%}
    select * exclude (file_index{% for field in dated %}, {{ field }}_day{% endfor %}) replace (
        {%- for field in dated %}
        coalesce({{ with_clock(field ~ '_day', field, reading.patterns.clock) }}, {{ field }})
            as {{ field }},
        {%- endfor %}
        {%- if 'stars' in fields and reading.ratings %}
        nullif(coalesce({{ look_up('stars', reading.ratings) }}, stars), '') as stars,
        {%- endif %}
        {%- if 'collected_at' not in fields and reading.collected %}
        {{ duckdb__text_literal(reading.collected) }} as collected_at,
        {%- endif %}
        cast(piece as bigint) as piece
    )
    from (
        select
            *,
            {%- for field in dated %}
            if(
                regexp_full_match({{ field }}, '{{ reading.patterns.standard }}'),
                null,
                {{ look_up(
                    "trim(regexp_replace(%s, '%s', ' '))" % (field, reading.patterns.clock),
                    reading.days
                ) }}
            ) as {{ field }}_day,
            {%- endfor %}
            {%- if 'stars' in fields %}
            {%- if reading.scale_of_source %}
            coalesce({{ look_up('source', reading.scale_of_source) }}, '{{ reading.scale }}') as scale,
            {%- else %}
            '{{ reading.scale }}' as scale,
            {%- endif %}
            {%- endif %}
            {{ reading.file_numbers }}[{{ file_index }} + 1] as file_number,
            {{ piece }} as piece
        from ({{ select_cells(reading, file_index) }})
    )
{%- endmacro %}


{% macro select_cells(reading, file_index) -%}
    {%- set words, fields = reading.words, reading.fields -%}
    {%- set fillers = {
        'text': words.fillers, 'title': words.fillers, 'owner_reply': words.empty_sides,
        'pros': words.empty_sides, 'cons': words.empty_sides,
    } -%}
    select
        {%- for field, cells in fields.items() %}
            {%- set values = [] -%}
            {%- for cell in cells -%}
                {%- do values.append(known('cell_%d' % cell, fillers[field] or words.placeholders)) -%}
            {%- endfor %}
            {% if field == 'compliments' -%}
                cast({{ total_count(values) }} as string)
            {%- elif field == 'elite' -%}
                coalesce(cell_{{ cells[0] }}, '')
            {%- elif values | length > 1 -%}
                nullif(concat_ws({{ "' '" if field == 'date' else paragraph_break() }}, {{ values | join(', ') }}), '')
            {%- else -%}
                {{ values[0] }}
            {%- endif %} as {{ field }},
        {%- endfor %}
        {%- if 'name' not in fields and reading.businesses | select | list %}
        nullif({{ text_list(reading.businesses) }}[{{ file_index }} + 1], '') as name,
        {%- endif %}
        {%- if 'collected_at' not in fields and reading.collected %}
        cast(null as string) as collected_at,
        {%- endif %}
        {%- for name, value in reading.constants.items() if value %}
        {{ duckdb__text_literal(value) }} as {{ name }},
        {%- endfor %}
        {%- for name, columns in reading.extras.items() if columns %}
        nullif(cast(json_strip_nulls(json_object(
            {%- for column, cell in columns %}
            {{ duckdb__text_literal(column) }}, {{ tidy('cell_%d' % cell) }}{{ ',' if not loop.last }}
            {%- endfor %}
        )) as string), '{}') as {{ name }},
        {%- endfor %}
        {%- if reading.deleted_marks %}
        coalesce(fault, case
            {%- for cell in reading.deleted_marks %}
            when not regexp_full_match(trim(cell_{{ cell }}), '(?i)|f|false|n|no|0(\.0)?|null|none|na[nt]|\\N')
                then '{{ marked_as_deleted() }}'
            {%- endfor %}
        end) as fault,
        {%- else %}
        fault,
        {%- endif %}
        record,
        file_index
    from (
        select * exclude (cells), {% for cell in range(1, reading.cell_count + 1) -%}
            cells[{{ cell }}] as cell_{{ cell }}{{ ', ' if not loop.last }}
        {%- endfor %}
        from ({{ reading.query }})
    )
{%- endmacro %}


{# A text's value in a dictionary, or null. An enum finds it by hashing, and keeps the rows' order,
   as neither a map nor a join does. #}
{% macro look_up(text, values) -%}
    {{ text_list(values.values()) }}[
        enum_code(try_cast({{ text }} as enum({{ text_list(values)[1:-1] }}))) + 1
    ]
{%- endmacro %}


{% macro text_list(values) %}
    {{ return("['%s']" % values | map('string') | map('replace', "'", "''") | join("', '")) }}
{% endmacro %}
