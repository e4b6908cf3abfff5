{# Schemas are called `staging` and `intermediate`, without dbt's usual prefix. dbt dispatches to
   the root project only, so a host keeps its own rule. #}
{% macro default__generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}


{# dbt would take a host's model of the same name, such as its own stg_reviews, before ours. Only
   the vars that name the host's relations, and the models that a user replaces, mean that. A Python
   model must spell a name as it is resolved, so those rely on their inputs' unusual names. #}
{% macro ref() -%}
    {%- set is_ours = varargs | length == 1 and model.language != 'python'
        and model.name != 'input_relations' and varargs[0] not in var('replaced_models') -%}
    {%- set names = ['starhouse', varargs[0]] if is_ours else varargs -%}
    {{ return(portable(builtins.ref(*names, **kwargs))) }}
{%- endmacro %}


{# DuckDB names a database after its file. Leaving the name out keeps views working when the
   warehouse is renamed, or attached under another name. #}
{% macro portable(relation) -%}
    {%- if relation is string or is_in_host() or relation.database != target.database -%}
        {{ return(relation) }}
    {%- endif -%}
    {{ return(relation.include(database=false)) }}
{%- endmacro %}
