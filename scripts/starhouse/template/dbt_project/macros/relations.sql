{# Starhouse's commands look for the schemas `staging` and `intermediate`, without dbt's prefix.
   Your copies of its lists get a schema too, which keeps them out of exports. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or ('reference' if node.fqn[1:2] == ['reference'] else target.schema) }}
{%- endmacro %}


{# A build runs in another file than the warehouse, so a view must not name its database. #}
{% macro ref() -%}
    {%- set relation = builtins.ref(*varargs, **kwargs) -%}
    {{ return(relation if relation is string else relation.include(database=false)) }}
{%- endmacro %}
