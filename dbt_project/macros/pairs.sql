{# A query with a row for each key and item of a mapping from names to lists of text. Users
   copy the reference lists into their projects, where our macros need the package's name. #}
{% macro pairs(lists, key_column, item_column) -%}
    select * from (
        values
        {%- for key, items in lists.items() %}
        {% for item in items -%}
            ({{ starhouse.text_literal(key) }}, {{ starhouse.text_literal(item) }})
            {{- ', ' if not loop.last }}
        {%- endfor %}{{ ',' if not loop.last }}
        {%- else %} ('', '')
        {%- endfor %}
    ) as pairs ({{ key_column }}, {{ item_column }})
    {{- ' where false' if not lists }}
{%- endmacro %}
