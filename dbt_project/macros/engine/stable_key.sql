{# 63 bits of a string's MD5, as a bigint: quick to join on, and a fair order for sampling. #}
{% macro stable_key(expression) -%}
    {{ return(adapter.dispatch('stable_key', 'starhouse')(expression)) }}
{%- endmacro %}

{% macro duckdb__stable_key(expression) -%}
    cast(md5_number({{ expression }}) >> 65 as bigint)
{%- endmacro %}

{# DuckDB reads the digest's bytes from last to first. #}
{% macro spark__stable_key(expression) -%}
    cast(cast(
        conv(hex(reverse(substring(unhex(md5({{ expression }})), 9))), 16, 10) as decimal(20)
    ) div 2 as bigint)
{%- endmacro %}
