{# The header is the row, and the delimiter the character, that give the most known names. #}
{% macro describe_delimited(text, known_names) %}
    {% set re, quoted = modules.re, '"(?:[^"]|"")*"' %}
    {% set candidates = [] %}
    {% for row in re.findall('((?:(?<![^,;|\t\n])' ~ quoted ~ '|.)*)\n', text ~ '\n') %}
        {% set row_number = loop.index %}
        {% for delimiter in ',;\t|' if delimiter in row %}
            {% set cells = re.findall(
                '( *%s *|[^%s]*)[%s]' % (quoted, delimiter, delimiter), row ~ delimiter
            ) %}
            {% set known = plain_names(cells) | select('in', known_names) | list | length %}
            {% do candidates.append({
                'fit': [known, cells | select | list | length > 2, -row_number, cells | length],
                'cells': cells, 'delimiter': delimiter, 'row_number': row_number,
            }) %}
        {% endfor %}
        {% if candidates and (candidates | max(attribute='fit')).fit[0] > 2 %}{% break %}{% endif %}
    {% endfor %}
    {% if not candidates %}
        {{ return({'note': 'not a table in UTF-8'}) }}
    {% endif %}

    {% set header = candidates | max(attribute='fit') %}
    {% set columns = [] %}
    {% for cell in header.cells %}
        {% do columns.append({
            'name': cell.strip(' "').replace('""', '"') or 'column ' ~ loop.index,
            'path': ['column_' ~ loop.index],
        }) %}
    {% endfor %}
    {{ return({
        'format': 'delimited', 'columns': columns, 'delimiter': header.delimiter,
        'header_rows': header.row_number,
        'row_pattern': '(?:[^\n%s]*[%s]){%d}' % (
            header.delimiter, header.delimiter, [columns | length - 1, 100] | min
        ),
    }) }}
{% endmacro %}


{# Quotes are as Excel writes them, unless the first rows show otherwise. Databases write tabs or
   bars with no quoting: each line is a whole row, though a cell may start with a stray quote.
   Spark and MySQL write a quote inside quotes as \". #}
{% macro find_quoting(file) %}
    {% set query %}
        with lines as (
            select record, string_split(record, '{{ file.delimiter }}') as cells
            from {{ read_lines(file) }}
            where not {{ is_blank('record') }}
            limit {{ intake_limit('sample_rows') }} offset {{ file.header_rows }}
        ),

        judged as (
            select
                len(cells) = {{ file.columns | length }} as is_whole_row,
                -- An open quote in the last line is more likely a download that was cut off.
                lead(record) over () is not null and list_bool_or(list_transform(cells, lambda cell:
                    cell like '"%' and cell not similar to '"([^"]|""|\\")*"\s*'
                )) as has_stray_quote,
                regexp_matches(record, '\\"[^"{{ file.delimiter }}]') as has_backslash,
                regexp_matches(record, '[^\\"{{ file.delimiter }}]""') as has_doubled_quote
            from lines
        )

        select
            bool_and(is_whole_row) and bool_or(has_stray_quote) as is_unquoted,
            count_if(has_backslash) > count_if(has_doubled_quote) as has_backslashes
        from judged
    {% endset %}
    {% set found = ask_duckdb(query, file)[0] %}
    {% if found.is_unquoted and file.delimiter in '\t|' %}
        {{ return({'quote': '', 'escape': ''}) }}
    {% endif %}
    {{ return({'quote': '"', 'escape': '\\' if found.has_backslashes else '"'}) }}
{% endmacro %}
