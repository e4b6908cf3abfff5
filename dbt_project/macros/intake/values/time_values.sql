{# A date of the input contract as a moment, in UTC if it states an offset. Null if it is
   unreadable or relative. #}
{% macro written_time(text) -%}
    case
        when {{ text }} is null then null
        when regexp_full_match({{ text }}, '\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d(\.\d+)?)?')
            then try_cast({{ text }} as timestamp)
        when regexp_full_match({{ text }}, '\d{4}-\d\d-\d\d[ T][\d:.]+(Z|[+-][\d:]+)')
            then make_timestamp(epoch_us(try_cast({{ text }} as timestamptz)))
        when regexp_full_match({{ text }}, '(19|20)\d\d(-\d\d)?')
            then try_strptime({{ text }}, ['%Y-%m', '%Y'])
        when regexp_full_match({{ text }}, '\d+([.,]\d+)?([Ee]\+?\d+)?')
            then {{ numbered_time(decimal_number(text)) }}
    end
{%- endmacro %}


{# A number's size tells Excel's days from yyyymmdd, and from an epoch in any of four units. #}
{% macro numbered_time(number) -%}
    try(case
        when {{ number }} = 0 then timestamp '1970-01-01'
        when {{ number }} < 2e4 then null
        when {{ number }} < 1e5
            then timestamp '1899-12-30' + to_seconds(round({{ number }} * 86400))
        when {{ number }} < 1e8
            then strptime(cast(cast({{ number }} as bigint) as string), '%Y%m%d')
        when {{ number }} < 1e20 then make_timestamp(cast(
            {{ number }} * pow(1000, 2 - floor((log10({{ number }}) - 8) / 3)) as bigint
        ))
    end)
{%- endmacro %}


{# What programs write for "no date": the start of an epoch, in any time zone. #}
{% macro is_placeholder_time(moment) -%}
    ({{ moment }} < timestamp '1900-01-03' or cast({{ moment }} as date) in (
        date '1904-01-01', date '1969-12-31', date '1970-01-01'
    ))
{%- endmacro %}


{% macro known_time(moment) -%}
    case when not {{ is_placeholder_time(moment) }} then {{ moment }} end
{%- endmacro %}


{# A day that the survey has rewritten, with the time of day that was written beside it. The
   groups of `clock` are the time, am or pm, and the offset's sign, hours and minutes. #}
{% macro with_clock(day, text, clock) -%}
    {%- set parts = "regexp_replace(lower(%s), '^.*?%s.*$'" % (text, clock) -%}
    if(
        contains({{ text }}, ':') and {{ day }} like '____-__-__',
        cast(
            cast({{ day }} as timestamp)
            + (try_strptime(
                translate({{ parts }}, '\1\2'), '. ', ''),
                ['%H:%M:%S', '%H:%M', '%I:%M:%S%p', '%I:%M%p']
            ) - timestamp '1900-01-01')
            - to_minutes(coalesce(try_cast({{ parts }}, '\3\4') as integer) * 60
                + try_cast({{ parts }}, '\3\5') as integer), 0))
        as string),
        {{ day }}
    )
{%- endmacro %}


{# The var `today`, else the date in the time zone that is furthest ahead. #}
{% macro latest_possible_date() -%}
    {%- set today = var('today') -%}
    cast({{ duckdb__text_literal(today | string) if today
        else 'make_timestamp(epoch_us(now())) + interval 14 hours' }} as date)
{%- endmacro %}
