{# A var's value as a SQL literal, or an error that says what the var takes. #}

{% macro checked_date(name, value) -%}
    {%- if not modules.re.fullmatch('[0-9]{4}-[0-9]{2}-[0-9]{2}', value | string) -%}
        {{ exceptions.raise_compiler_error(
            'The var %s takes dates such as 2024-12-31, not %s.' % (name, value)) }}
    {%- endif -%}
    date '{{ value }}'
{%- endmacro %}


{% macro checked_number(name, value, lowest, highest) -%}
    {%- if value is not number or not lowest <= value <= highest -%}
        {{ exceptions.raise_compiler_error(
            'The var %s takes a number from %s to %s, not %s.' % (name, lowest, highest, value)) }}
    {%- endif -%}
    {{ value }}
{%- endmacro %}


{# A var's list of names. A lone name is a list of one. #}
{% macro checked_names(name, value) -%}
    {%- set names = [value] if value is string or value is number else value or [] -%}
    {%- if names is mapping or names is not iterable
        or names | reject('string') | reject('number') | list -%}
        {{ exceptions.raise_compiler_error(
            'The var %s takes a list of names, such as [One, Two], not %s.' % (name, value)) }}
    {%- endif -%}
    {{ return(names | map('string') | list) }}
{%- endmacro %}


{# A var's mapping from names to lists of names, without the empty lists. #}
{% macro checked_lists(name, value) -%}
    {%- if value and value is not mapping -%}
        {{ exceptions.raise_compiler_error(
            'The var %s takes lists by name, such as {Name: [One, Two]}, not %s.' % (name, value)) }}
    {%- endif -%}
    {%- set lists = {} -%}
    {%- for key, names in (value or {}).items() if names -%}
        {%- do lists.update({key | string: checked_names(name, names)}) -%}
    {%- endfor -%}
    {{ return(lists) }}
{%- endmacro %}
