{# A query's rows as dictionaries. They travel as JSON, which dbt leaves untouched. #}
{% macro fetch_rows(query) %}
    {% set as_json = adapter.dispatch('rows_as_json', 'starhouse')(query) %}
    {{ return(fromjson(run_query(as_json)[0][0])) }}
{% endmacro %}

{% macro duckdb__rows_as_json(query) %}
    select cast(to_json(coalesce(list(found), [])) as string) from ({{ query }}) as found
{% endmacro %}

{% macro spark__rows_as_json(query) %}
    select to_json(collect_list(struct(*)), map('ignoreNullFields', 'false')) from ({{ query }})
{% endmacro %}
