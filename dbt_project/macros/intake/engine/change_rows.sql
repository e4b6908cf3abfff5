{# For a post-hook. Called with a query that finds the rows of `this` to change: its column
   `changed` holds their `key`. `values` maps columns to expressions over the row and that query. #}
{% macro change_rows(values, key='rowid') %}
    {{ return(adapter.dispatch('change_rows', 'starhouse')(values, key, caller())) }}
{% endmacro %}

{% macro duckdb__change_rows(values, key, changes) %}
    update {{ this }} as base set
        {%- for column, value in values.items() %}
        {{ column }} = {{ value }}{{ ',' if not loop.last }}
        {%- endfor %}
    from ({{ changes }}) as changes
    where base.{{ key }} = changes.changed
{% endmacro %}

{# Parquet cannot be updated, so the table is written again, if anything changes. #}
{% macro spark__change_rows(values, key, changes) %}
    {% if execute %}
        {% set view = this.identifier ~ '__changes' %}
        {% do run_query('cache table %s as %s' % (view, changes)) %}
        {% if fetch_rows('select 1 from %s limit 1' % view) %}
            {% set rows %}
                select
                    {%- for name in adapter.get_columns_in_relation(this) | map(attribute='name') %}
                    {% if name in values -%}
                        if(changed is null, base.{{ name }}, {{ values[name] }}) as {{ name }}
                    {%- else -%}
                        base.{{ name }}
                    {%- endif %}{{ ',' if not loop.last }}
                    {%- endfor %}
                from {{ this }} as base
                left join {{ view }} as changes on base.{{ key }} = changes.changed
            {% endset %}
            {% do adapter.store_table(this, rows) %}
        {% endif %}
        {% do run_query('drop view ' ~ view) %}
    {% endif %}
{% endmacro %}
