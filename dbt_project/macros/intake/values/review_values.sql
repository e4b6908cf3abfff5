{# An id for a review that has none. It leaves out the stars where it can, since ids decide what the
   models train on, and a relative date where it can, since that differs in the next export. #}
{% macro made_review_id() -%}
    md5(concat_ws(
        '|',
        business_id,
        coalesce(user_id, ''),
        case
            when relative_date is not null and (user_id is not null or length(text) > 40) then ''
            else cast(reviewed_at as string)
        end,
        coalesce(text, cast(stars as string)),
        lower(source)
    ))
{%- endmacro %}


{# Google gives a foreign review twice, in either order. This is the translation if that is into
   English, else the original, or the whole if that part is blank. #}
{% macro google_text(text, words) -%}
    {%- set english, foreign, original = words.english_mark, words.foreign_mark, words.original_mark -%}
    coalesce(nullif(trim(case
        when regexp_matches({{ text }}, '{{ english }}')
            then regexp_replace({{ text }}, '(?s)^.*?(?:{{ english }})(.*?)(?:(?:{{ original }}).*)?$', '\1')
        when regexp_matches({{ text }}, '{{ foreign }}')
            then regexp_replace({{ text }}, '(?s)(?:{{ foreign }}).*?(?:{{ original }}|$)', '')
    end, e' \n'), ''), {{ text }})
{%- endmacro %}


{# Some sites make a title of the text's first words. #}
{% macro with_title(title, text) -%}
    case
        when {{ title }} is null then {{ text }}
        when starts_with({{ text }}, rtrim({{ title }}, '.… ')) then {{ text }}
        else concat_ws({{ paragraph_break() }}, {{ title }}, {{ text }})
    end
{%- endmacro %}


{# The words of a reply that is written as an object of JSON or Python, with its id and date. #}
{% macro reply_in_object(text) -%}
    coalesce(nullif(replace(regexp_extract(
        {{ text }}, '[''"](?:body|text|comment|message)[''"]: *[''"](.*?)[''"](?:, *[''"]\w+[''"]:|\}$)', 1
    ), '\n', chr(10)), ''), {{ text }})
{%- endmacro %}
