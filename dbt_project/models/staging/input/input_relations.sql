-- The rows of the relations that the vars name, if any, each as a struct. The survey reads them.
{{ config(materialized='view') }}

select 0 as placeholder
where false
-- noqa: disable=all
{% for entity in ['reviews', 'businesses', 'users'] if builtins.var.has_var('starhouse_' ~ entity) %}
    {% set relation = var('starhouse_' ~ entity) %}
    {% if relation %}
        union all by name
        select starhouse_row as starhouse_{{ entity }} from {{ relation }} as starhouse_row
    {% endif %}
{% endfor %}
