{# A name's words in lower case, without Latin accents or marks: "Calta's Café" is "caltas cafe". #}
{% macro plain_words(name) -%}
    {%- set unaccented -%}
        translate(
            replace(lower({{ name }}), '&', ' and '),
            'àáâãäåāçćčèéêëēęěìíîïīłñńòóôõöøōřśšùúûüūýźżž-/',
            'aaaaaaaccceeeeeeeiiiiilnnooooooorssuuuuuyzzz  '
        )
    {%- endset -%}
    trim({{ replace_all(replace_all(unaccented, '[^\\p{L}\\p{M}\\p{N} ]', ''), ' +', ' ') }})
{%- endmacro %}


{# What the spellings of one name share: "The Wal-Mart" and "Walmarts" are both "walmart". #}
{% macro spelling_key(words) -%}
    {{ replace_all(words, '^the |s$| ', '') }}
{%- endmacro %}


{# Whether `wanted`, as a user typed it in a var, is a business's id or whole words of `words`. #}
{% macro is_named(wanted, business_id, words) -%}
    (
        {{ business_id }} = {{ wanted }}
        or contains(' ' || {{ words }} || ' ', ' ' || nullif({{ plain_words(wanted) }}, '') || ' ')
    )
{%- endmacro %}
