{# The file at a path, or the files under it, less hidden ones. #}
{% macro list_files(path) %}
    {% set found = find_files(path) %}
    {% set files = [] %}
    {% for file in found %}
        {% set name = without_dots(file.parts)[without_dots(file.root) | length:] | join('/') %}
        {% set is_hidden = modules.re.search('(^|/)([.]|~[$]|__MACOSX/)', name) %}
        {# A pattern with brackets also matches the folder itself, which has no name here. #}
        {% if not is_hidden and (name or loop.length == 1) %}
            {% do files.append({'path': file.path, 'name': name or file.parts[-1]}) %}
        {% endif %}
    {% endfor %}
    {% if not files %}
        {% do refuse('There are no files at %s. Set STARHOUSE_DATA to a file or folder of reviews.'
            % path) %}
    {% endif %}
    {{ return(files | sort(attribute='name', case_sensitive=true)) }}
{% endmacro %}


{# Each file's `path`, with the `parts` of that and of the `root` under which it was found. #}
{% macro find_files(path) %}
    {{ return(adapter.dispatch('find_files', 'starhouse')(path)) }}
{% endmacro %}

{% macro duckdb__find_files(path) %}
    {{ return(ask_duckdb(
        'select distinct file as path, parse_path(file) as parts, parse_path(%s) as root
         from glob([%s, %s])' % (
            duckdb__text_literal(path), path_literal(path), path_literal(path.rstrip('/'), '/**/*')
        )
    )) }}
{% endmacro %}

{% macro spark__find_files(path) %}
    {{ return(adapter.intake().find_files(path) if '://' in path else duckdb__find_files(path)) }}
{% endmacro %}


{# A path's parts with `.` and `..` resolved, as they are in the paths that glob returns. #}
{% macro without_dots(parts) %}
    {% set kept = [] %}
    {% for part in parts if part != '.' %}
        {% do kept.pop() if part == '..' and kept and kept[-1] != '..' else kept.append(part) %}
    {% endfor %}
    {{ return(kept) }}
{% endmacro %}
