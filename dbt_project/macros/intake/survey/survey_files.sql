{# Every input file as a dictionary. One that will be read has its `entity`, and the `query` that
   selects its fields as text. One that is passed over has a `note` that says why. #}
{% macro survey_files(data) %}
    {% set files = [] %}
    {% set known_names = known_column_names() %}
    {% set listed = var('input_files', none) or list_files(data or demo_folder()) %}
    {% for entry in outside_warehouses(listed) %}
        {% set file = dict(entry, file_number=loop.index, columns=[]) %}
        {% set reason = reason_to_pass_over(file, is_alone=loop.length == 1) %}
        {% do file.update({'note': reason} if reason else describe_file(file, known_names)) %}
        {% if file.columns %}
            {% do file.update(match_layout(file)) %}
        {% endif %}
        {# Exports leave out empty keys, so the first reply or text may come at any point. #}
        {% if file.has_more_records and file.entity == 'reviews' and not file.is_dump %}
            {% do file.update(describe_keys(file, known_names, is_whole=true)) %}
            {% do file.update(match_layout(file)) %}
        {% endif %}
        {% if file.entity == 'reviews' %}
            {% do check_name_is_the_business(file) %}
        {% endif %}
        {% if file.entity %}
            {% do file.update(date_evidence(file)) %}
        {% endif %}
        {% do files.append(file) %}
    {% endfor %}

    {% do check_headers_present(files) %}
    {% do check_chosen_columns(files) %}
    {% do check_reviews_found(files, data) %}
    {% do settle_date_orders(files | selectattr('entity') | list) %}
    {% for file in files %}
        {% if file.entity %}
            {% do file.update(longest_line=longest_line(file)) %}
            {% do file.update(query=select_fields(file)) %}
        {% else %}
            {% do log(one_line('Passed over %s: %s.' % (file.name, file.note)), info=true) %}
        {% endif %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}


{# A warehouse that Spark built may lie among the data. Its tables are no input. #}
{% macro outside_warehouses(files) %}
    {% set tables, kept = [], [] %}
    {% for file in files if file.name.endswith('/_table.json') %}
        {% do tables.append(file.name.rpartition('/')[0]) %}
    {% endfor %}
    {% for file in files if file.name.rpartition('/')[0] not in tables %}
        {% do kept.append(file) %}
    {% endfor %}
    {{ return(kept) }}
{% endmacro %}


{# DuckDB's CSV reader can drop a line over its limit without a trace, so it is given room for the
   longest. The command measures that. #}
{% macro longest_line(file) %}
    {% set most = intake_limit('document_bytes') %}
    {% if 'longest_line' not in file %}
        {{ return(guess_longest_line(file, most)) }}
    {% elif file.longest_line > most and file.format != 'json' %}
        {% do refuse('%s has a line of over %d MB. Remove it.' % (file.name, most // 1000000)) %}
    {% endif %}
    {{ return(file.longest_line) }}
{% endmacro %}


{% macro demo_folder() %}
    {{ return((invocation_args_dict.project_dir or '.') ~ '/dbt_project/demo') }}
{% endmacro %}


{% macro reason_to_pass_over(file, is_alone) %}
    {% set search, name = modules.re.search, file.name.lower() %}
    {% if search('[.](pdf|docx?|pptx?|md|html?|xml|css|js|py|ipynb|sql|ya?ml|toml|log|jpe?g|png|'
        ~ 'gif|svg|duckdb|wal|db|sqlite|hyper|msgpack|gpickle)$', name) or not file.path %}
        {{ return('not a table') }}
    {% elif not is_alone and search('(^|/)((%s)[.][^/]*$|dbt_project/)' % (
        graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | join('|', 'name')
    ), name) %}
        {{ return('made by Starhouse') }}
    {% elif search('[.](zip|tar|tar[.]gz|tgz|bz2|xz|xls[xmb]?|ods)$', file.path.lower())
        and not var('input_files', none) %}
        {{ return('only `starhouse build` opens archives and workbooks') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# A table as wide as the reviews, with a date in its first row, is reviews without a header. #}
{% macro check_headers_present(files) %}
    {% set widths = files | selectattr('entity', 'eq', 'reviews')
        | map(attribute='columns') | map('length') | list %}
    {% for file in files if file.missing and file.delimiter and file.columns | length in widths
        and modules.re.search('\\d+[-/.]\\d+[-/.]\\d+', file.columns | join(' ', 'name')) %}
        {% do refuse(file.name ~ ' has no header. Add a first row that names its columns.') %}
    {% endfor %}
{% endmacro %}


{% macro check_reviews_found(files, data) %}
    {% if not files | selectattr('entity', 'eq', 'reviews') | list %}
        {% set tables = files | selectattr('missing') | rejectattr('entity') | list %}
        {% set notes = [] %}
        {% for file in files[:5] %}
            {% do notes.append('%s: %s' % (file.name, file.entity or file.note)) %}
        {% endfor %}
        {% do refuse('No reviews were found in %s (%s). %s' % (
            data, notes | join('; '),
            missing_columns_message(tables[0]) if tables
            else 'Give a file with a business, a date, and stars or text.'
        )) %}
    {% endif %}
{% endmacro %}
