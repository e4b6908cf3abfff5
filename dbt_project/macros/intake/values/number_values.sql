{% macro decimal_number(text) -%}
    try_cast(replace({{ text }}, ',', '.') as double)
{%- endmacro %}


{% macro number_between(text, low, high) -%}
    case when {{ decimal_number(text) }} between {{ low }} and {{ high }}
        then {{ decimal_number(text) }} end
{%- endmacro %}


{# A count: 12, 1,234 or 1.234, or the first of Amazon's [helpful, all]. #}
{% macro whole_number(text) -%}
    try_cast(case
        when strlen({{ text }}) < 3 then {{ text }}
        when regexp_full_match({{ text }}, '\s*\d{1,3}(\D\d{3})+\s*')
            then regexp_replace({{ text }}, '\D', '', 'g')
        else regexp_extract({{ text }}, '-?\d+')
    end as integer)
{%- endmacro %}


{# The sum of several counts. #}
{% macro total_count(counts) -%}
    cast(0 as bigint){% for count in counts %} + coalesce({{ whole_number(count) }}, 0){% endfor %}
{%- endmacro %}


{# From 1 to the best rating, linearly onto 1 to 5. Null off the scale. #}
{% macro as_stars(rating, best) -%}
    case when {{ rating }} between 1 and {{ best }} then 1 + ({{ rating }} - 1) * 4 / ({{ best }} - 1) end
{%- endmacro %}
