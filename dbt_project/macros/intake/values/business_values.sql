{# The fields that describe a business, whether in a file of businesses or beside each review. #}
{% macro business_fields() %}
    {{ return([
        'name', 'brand', 'store_code', 'address', 'full_address', 'city', 'state', 'postal_code',
        'latitude', 'longitude', 'categories', 'is_open', 'is_closed', 'listed_stars',
        'listed_review_count', 'business_extra_columns',
    ]) }}
{% endmacro %}


{# An id for a business that has none: its name with its store code, or else with its place. #}
{% macro made_business_id() -%}
    case when coalesce(name, store_code) is not null then left(md5({{ comparable("
        concat(name, '|', coalesce(
            store_code,
            coalesce(address, full_address) || '|' || coalesce(city, ''),
            concat(city, '|', %s)
        ))" % state_code('state')
    ) }}), 16) end
{%- endmacro %}


{# A name or place without what differs between its spellings. #}
{% macro comparable(text) -%}
    regexp_replace(regexp_replace(
        nfc_normalize(lower({{ text }})), '[.,''‘’]', '', 'g'
    ), '[\s\pZ]+', ' ', 'g')
{%- endmacro %}


{# A city without what differs between its spellings: St., Saint or St, accents and hyphens. #}
{% macro comparable_city(city) -%}
    trim(
        {%- set short = {'sainte?|ste|sankt': 'st', 'fort': 'ft', 'mount': 'mt', 'north': 'n',
            'south': 's', 'east': 'e', 'west': 'w', 'heights': 'hts', 'beach': 'bch'} -%}
        {{ 'regexp_replace(' * short | length }}
        {{- comparable("strip_accents(replace(replace(%s, '-', ' '), '.', ' '))" % city) }}
        {%- for long, abbreviation in short.items() %}, '\b(?:{{ long }})\b', '{{ abbreviation }}', 'g'){% endfor -%}
    )
{%- endmacro %}


{# Accents composed, and without the quotes that some exports leave around a value. #}
{% macro plain_value(text) -%}
    nullif(regexp_replace(nfc_normalize({{ text }}), '^"([^"]*)"$', '\1'), '')
{%- endmacro %}


{# Categories from a JSON or Python list, or from text with semicolons, bars or commas. #}
{% macro category_list(text) -%}
    {%- set with_commas = [
        'Beer, Wine & Spirits', 'Books, Mags, Music & Video', 'Books, Mags, Music and Video',
        'Used, Vintage & Consignment', 'Wills, Trusts, & Probates',
    ] -%}
    list_filter(list_transform(case
        when regexp_matches({{ text }}, '^\[+\s*u?["'']') then list_transform(
            regexp_extract_all({{ text }}, '"(\\.|[^"])*"|''[^'']*'''),
            lambda quoted: coalesce(try(quoted ->> '$'), quoted[2:-2])
        )
        when regexp_matches({{ text }}, '[;|]') then regexp_split_to_array({{ text }}, '[;|]')
        else regexp_extract_all({{ text }}, '\s*({{ with_commas | join('|') }}|[^,\[\]]+)', 1)
    end, lambda category: trim(category)), lambda category: category not in ('', 'None'))
{%- endmacro %}


{# "12 Main St, Tempe, AZ 85283", on one line or several, as a struct of its parts. Google puts the
   business's name first. #}
{% macro address_parts(text, name) -%}
    regexp_extract(
        regexp_replace(if(
            starts_with({{ text }}, {{ name }} || ', '),
            {{ text }}[length({{ name }}) + 3:], {{ text }}
        ), '\s*[\r\n]+\s*', ', ', 'g'),
        '^(?:(.*), )?([^,]+), ([A-Z]{2,3})(?: ([0-9A-Z -]+))?(?:, [A-Za-z ]+)?$',
        ['address', 'city', 'state', 'postal_code']
    )
{%- endmacro %}


{# Yes or no, or whether a status says open. #}
{% macro is_yes(text) -%}
    case
        when lower({{ text }}) similar to '1(\.0)?|true|y|yes|open( .*)?|operational' then true
        when lower({{ text }}) similar to '0(\.0)?|false|n|no|closed|.*permanently.*' then false
    end
{%- endmacro %}
