{# Stop the run. The message may quote a file, so control characters become spaces. #}
{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error(one_line(message)) %}
{% endmacro %}


{% macro one_line(text) %}
    {{ return(modules.re.sub('[\\s\\x00-\\x1f\\x7f-\\x9f]+', ' ', text) | trim) }}
{% endmacro %}


{# DuckDB takes every path as a pattern, so wildcards in a real name are put in brackets. #}
{% macro path_literal(path, pattern='') %}
    {{ return(duckdb__text_literal(modules.re.sub('([*?\\[])', '[\\1]', path) ~ pattern)) }}
{% endmacro %}


{# Column names as they are compared: without case, spacing, punctuation or a remark in brackets. #}
{% macro plain_names(names) %}
    {% set plain = [] %}
    {% set noise = modules.re.compile('(?<=.)\\([^()]*\\)|[\\W_]') %}
    {% for name in (names.split() if names is string else names) %}
        {% do plain.append(noise.sub('', name.lower())) %}
    {% endfor %}
    {{ return(plain) }}
{% endmacro %}
