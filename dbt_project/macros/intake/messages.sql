{# Runs before any model, and says which data and warehouse are in use. #}
{% macro announce_run() %}
    {% if execute and flags.WHICH in ['run', 'build', 'retry', 'test'] and not is_in_host() %}
        {% set is_loading = 'model.starhouse.input_files' in selected_resources %}
        {% set data = env_var('STARHOUSE_DATA', '') or 'the demo (synthetic reviews)' %}
        {% do log(one_line(
            'Data: %s. Warehouse: %s.' % (data if is_loading else 'as last loaded', target.path)
        ), info=true) %}
    {% endif %}
{% endmacro %}


{# Stop the run. The message may quote a file, so control characters become spaces. #}
{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error(one_line(message)) %}
{% endmacro %}


{% macro one_line(text) %}
    {{ return(modules.re.sub('[\\s\\x00-\\x1f\\x7f-\\x9f]+', ' ', text) | trim) }}
{% endmacro %}
