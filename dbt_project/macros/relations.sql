{# Schemas are called `staging` and `intermediate`, without dbt's usual prefix. dbt dispatches to
   the root project only, so a host keeps its own rule. #}
{% macro default__generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}


{# DuckDB names a database after its file. Leaving the name out keeps views working when the
   warehouse is renamed, or attached under another name. #}
{% macro ref() -%}
    {%- if is_in_host() -%}
        {{ return(ref_in_host(*varargs, **kwargs)) }}
    {%- endif -%}
    {%- set relation = builtins.ref(*varargs, **kwargs) -%}
    {{ return(relation if relation is string else relation.include(database=false)) }}
{%- endmacro %}
