{# Runs before any model: says which data and warehouse are in use and, if the run loads files,
   surveys them, so that bad input stops it at once with a single message. #}
{% macro start_run() %}
    {% if execute and flags.WHICH in ['run', 'build', 'retry', 'test'] %}
        {% set data = env_var('STARHOUSE_DATA', '') %}
        {% set loaders = ['base_reviews', 'base_businesses', 'base_users'] %}
        {% set selected = selected_resources | map('replace', 'model.' ~ project_name ~ '.', '') %}
        {% if selected | select('in', loaders) | list %}
            {% do announce(data or 'the demo (synthetic reviews)') %}
            {% if not data and holds_real_data() %}
                {% do refuse(target.path ~ ' holds real reviews, and the demo is never written over
                    them. Set STARHOUSE_DATA to your files, or STARHOUSE_WAREHOUSE to another
                    file.') %}
            {% endif %}
            {% do store_survey(survey_files(data), is_demo=not data) %}
        {% else %}
            {% do announce('as last loaded' if holds_real_data() else 'the demo, as last loaded') %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro announce(data) %}
    {% do log(one_line('Data: %s. Warehouse: %s.' % (data, target.path)), info=true) %}
{% endmacro %}


{% macro holds_real_data() %}
    {{ return(
        table_exists('staging', 'input_files')
        and fetch_rows('select 1 from staging.input_files where not is_demo') | length > 0
    ) }}
{% endmacro %}


{# Write the two tables that models know as the source `input`. #}
{% macro store_survey(files, is_demo) %}
    {% set file_rows, column_rows = [], [] %}
    {% for file in files %}
        {% do file_rows.append(dict(file, is_demo=is_demo, columns=none, file=file.name)) %}
        {% for column in file.columns if file.entity and (column.field or not column.parent) %}
            {% do column_rows.append({
                'file_number': file.file_number, 'column_number': loop.index,
                'column_name': column.name, 'read_as': column.field or none,
            }) %}
        {% endfor %}
    {% endfor %}
    {% do store_rows('input_files', file_rows, {
        'file_number': 'integer', 'file': 'string', 'path': 'string', 'entity': 'string',
        'layout': 'string', 'note': 'string', 'is_demo': 'boolean', 'header_rows': 'integer',
        'format': 'string', 'delimiter': 'string', 'quote': 'string', 'escape': 'string',
        'row_pattern': 'string', 'query': 'string',
    }) %}
    {% do store_rows('input_columns', column_rows, {
        'file_number': 'integer', 'column_number': 'integer', 'column_name': 'string',
        'read_as': 'string',
    }) %}
{% endmacro %}
