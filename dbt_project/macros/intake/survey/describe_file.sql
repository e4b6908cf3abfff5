{# A file's format, how to read it, and its columns. Only Parquet is told by its name. #}
{% macro describe_file(file, known_names) %}
    {% if file.format == 'parquet' or modules.re.search('(?i)[.](parquet|pq)$', file.path) %}
        {{ return(describe_keys(dict(file, format='parquet'), known_names)) }}
    {% endif %}

    {% set lines = ask_duckdb(
        "select left(coalesce(record, ''), 50000) as text, json_valid(record) as is_json
         from %s limit %d" % (read_lines(file), intake_limit('header_lines')), file
    ) %}
    {% set start = lines | map(attribute='text') | join('\n') | trim %}
    {% if modules.re.match('\\[\\s*[{\\]]|\\{(.*[,{\\[])?[ \t]*\n', start)
        or (not start and '.json' in file.name.lower()) %}
        {# An array, a document over several lines, or one line too long to have been read. #}
        {{ return(describe_keys(dict(file, format='json'), known_names)) }}
    {% elif start.startswith('{') or (lines | selectattr('is_json') | list and '\n{' in start) %}
        {{ return(describe_keys(dict(file, format='json_lines'), known_names)) }}
    {% elif not start %}
        {{ return({'note': 'it is empty'}) }}
    {% endif %}
    {% set table = describe_delimited(lines | map(attribute='text') | join('\n'), known_names) %}
    {{ return(dict(table, **find_quoting(dict(file, **table))) if table.columns else table) }}
{% endmacro %}
