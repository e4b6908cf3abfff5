{# Text without surrounding white space, and null if blank. Trimming is slow, so it is done only
   where there is something to trim. #}
{% macro tidy(text) -%}
    case
        when {{ text }} = '' then null
        when {{ has_margin(text) }} then nullif(trim({{ text }}, e' \t\n\f\r' || chr(160)), '')
        else {{ text }}
    end
{%- endmacro %}


{# Several times as quick as a regular expression. #}
{% macro has_margin(text) -%}
    {%- set spaces = [9, 10, 12, 13, 32, 160] -%}
    (unicode({{ text }}) in ({{ spaces | join(', ') }})
    {%- for space in spaces %} or ends_with({{ text }}, chr({{ space }})){% endfor %})
{%- endmacro %}


{# As `tidy`, and null for what spreadsheets and databases write in place of a value. #}
{% macro known(text) -%}
    case
        when strlen({{ text }}) > strlen('#DIV/0!') and not {{ has_margin(text) }} then {{ text }}
        when not regexp_full_match({{ text }},
            '\s*(#NAME\?|#?N/?A|#(REF|VALUE|NUM|NULL|DIV/0|ERROR)!|NULL|null|NaN|nan|n/a|\\N)\s*'
        ) then {{ tidy(text) }}
    end
{%- endmacro %}


{# As `known`, and null for a long number that a spreadsheet has rounded, such as 1.23E+17. #}
{% macro identifier(text) -%}
    case
        when not contains({{ text }}, '+') or not regexp_matches({{ text }}, '^\d[.,]\d+[Ee]\+\d\d$')
            then {{ known(text) }}
    end
{%- endmacro %}


{% macro with_plain_line_ends(text) -%}
    if(contains({{ text }}, chr(13)), regexp_replace({{ text }}, '\r\n?', chr(10), 'g'), {{ text }})
{%- endmacro %}


{# Google gives a foreign review twice, in either order. The models read English, so this is the
   translation, or the whole if that is blank. #}
{% macro google_translation(text) -%}
    coalesce(nullif(trim(
        split_part(split_part({{ text }}, '(Translated by Google)', 2), '(Original)', 1), e' \n'
    ), ''), {{ text }})
{%- endmacro %}


{% macro is_anonymous(reviewer) -%}
    regexp_full_match({{ reviewer }},
        '(?i)\s*(anonymous( .*)?|anon|(a )?google user|amazon customer|guest|unknown|none|-)\s*')
{%- endmacro %}


{% macro is_nested_too_deep(json) -%}
    regexp_matches({{ json }}, '([\[{][^\]}]*){ {{- intake_limit('nesting') + 1 -}} }')
{%- endmacro %}
