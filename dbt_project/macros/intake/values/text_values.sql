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


{# As `tidy`, and null for what stands in place of a value, such as N/A or "No Negative". Most
   values are too long or too short for that, which spares them the pattern. #}
{% macro known(text, absent) -%}
    case
        when strlen({{ text }}) = 1 and {{ text }} >= '0' then {{ text }}
        when strlen({{ text }}) > {{ absent.bytes }} and not {{ has_margin(text) }} then {{ text }}
        when not regexp_full_match({{ text }}, '{{ absent.pattern }}') then {{ tidy(text) }}
    end
{%- endmacro %}


{# Null for a long number that a spreadsheet has rounded, such as 1.23E+17. #}
{% macro identifier(text) -%}
    case
        when not contains({{ text }}, '+') or not regexp_matches({{ text }}, '^\d[.,]\d+[Ee]\+\d\d$')
            then {{ text }}
    end
{%- endmacro %}


{% macro paragraph_break() -%}
    e'\n\n'
{%- endmacro %}


{% macro with_plain_line_ends(text) -%}
    if(contains({{ text }}, chr(13)), regexp_replace({{ text }}, '\r\n?', chr(10), 'g'), {{ text }})
{%- endmacro %}


{# Text without HTML's tags for layout, and with its entities spelled out. Anything else in angle
   brackets is the reviewer's own. #}
{% macro without_html(text, entities) -%}
    {%- set breaks = '(?i)\\s*</?(?:br|p|div|li|ul|ol|h[1-6])(?:\\s[^<>]*)?/?>\\s*' -%}
    {%- set styles = '(?i)</?(?:a|b|i|u|em|strong|span|font)(?:\\s+[a-z-]+=[^<>]*)?>' -%}
    case
        when not (contains({{ text }}, '<') or contains({{ text }}, '&')) then {{ text }}
        when not regexp_matches({{ text }}, '<[/a-zA-Z]|&#?\w+;') then {{ text }}
        else nullif(trim(array_to_string(list_transform(
            regexp_extract_all(
                regexp_replace(regexp_replace({{ text }}, '{{ styles }}', '', 'g'), '{{ breaks }}', chr(10), 'g'),
                '&#?\w+;|&|[^&]+'
            ),
            lambda part: coalesce(case
                when not starts_with(part, '&') then part
                when starts_with(lower(part), '&#x') then try(chr(nullif(cast('0x' || part[4:-2] as integer), 0)))
                when starts_with(part, '&#') then try(chr(nullif(cast(part[3:-2] as integer), 0)))
                else {{ duckdb__text_literal(tojson(entities)) }} ->> part
            end, part)
        ), ''), e' \n' || chr(160)), '')
    end
{%- endmacro %}
