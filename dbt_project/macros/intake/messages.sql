{# Runs before any model, and says which data and warehouse are in use. #}
{% macro announce_run() %}
    {% if execute and flags.WHICH in ['run', 'build', 'retry', 'test'] and not is_in_host() %}
        {% set is_loading = 'model.starhouse.input_files' in selected_resources %}
        {% set last_survey = api.Relation.create(target.get('database'), 'staging', 'input_files') %}
        {% set data = 'the var starhouse_reviews' if builtins.var.has_var('starhouse_reviews')
            else data_variable() or ('as stored' if surveyed(last_survey, 'is_added')
                else 'the demo (synthetic reviews)') %}
        {% do log(one_line(
            'Data: %s. Warehouse: %s.' % (data if is_loading else 'as last loaded', target.path)
        ), info=true) %}
    {% endif %}
{% endmacro %}


{# STARHOUSE_DATA. dbt would keep a password in its logs, its manifest and the compiled SQL. #}
{% macro data_variable() %}
    {% set data = env_var('STARHOUSE_DATA', '') %}
    {% if modules.re.search('(?i)://[^:/]*:(?!\\d+[/?]).*@|(password|secret|token|sig)=', data) %}
        {% do refuse('STARHOUSE_DATA holds a password, which dbt would log. Put it in PGPASSWORD, or
            in the variables of your store.') %}
    {% endif %}
    {{ return(data) }}
{% endmacro %}


{# Stop the run. The message may quote a file, so control characters become spaces. #}
{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error(one_line(message)) %}
{% endmacro %}


{% macro one_line(text) %}
    {{ return(modules.re.sub('[\\s\\x00-\\x1f\\x7f-\\x9f]+', ' ', text) | trim) }}
{% endmacro %}
