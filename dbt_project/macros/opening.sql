{# A text's first words, up to 300 characters. #}
{% macro opening(text) -%}
    case
        when length({{ text }}) <= 300 then {{ text }}
        else regexp_replace(left({{ text }}, 300), ' +[^ ]*$', '') || '…'
    end
{%- endmacro %}
