{# A moment as written, in UTC if it states an offset. Null if it is unreadable, or from before
   1990, as the placeholders for "no date" are. The row's `date_order` settles 01/02/2024. #}
{% macro written_time(text) -%}
    nullif(greatest(case
        when coalesce({{ text }}, '') = '' then null
        when regexp_full_match({{ text }}, '\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d)?')
            then try_cast({{ text }} as timestamp)
        when regexp_full_match({{ text }}, '\d{4}-\d\d-\d\d[ T][\d:.]+(Z|[+-][\d:]+)?')
            then cast(try_cast({{ text }} as timestamptz) as timestamp)
        when regexp_full_match({{ text }}, '\s*\d+([.,]\d+)?([Ee]\+?\d+)?\s*')
            then {{ numbered_time(decimal_number(text)) }}
        else {{ written_day(text) }} + {{ written_clock(text) }}
    end, timestamp '1990-01-01'), timestamp '1990-01-01')
{%- endmacro %}


{# A number's size tells Excel's days from yyyymmdd, and from an epoch in any of four units. #}
{% macro numbered_time(number) -%}
    try(case
        when {{ number }} < 1e5
            then timestamp '1899-12-30' + to_seconds(round({{ number }} * 86400))
        when {{ number }} < 1e8
            then strptime(cast(cast({{ number }} as bigint) as string), '%Y%m%d')
        {%- for decimals in [0, 3, 6, 9] %}
        when {{ number }} < 1e{{ 11 + decimals }}
            then make_timestamp(cast({{ number }} * 1e{{ 6 - decimals }} as bigint))
        {%- endfor %}
    end)
{%- endmacro %}


{# Groups: the clock, am or pm, and the offset's sign, hours and minutes. #}
{% macro clock_pattern() -%}
    (\d\d?:\d\d(?::\d\d)?)(?:[.,]\d+)?[\s\pZ]*([ap]\.?m\b\.?)?
    {{- '' }}\s*(?:z|utc|gmt|[a-z]{1,2}[sd]t|cet)?\s*(?:([+-])(\d\d):?(\d\d))?
{%- endmacro %}


{# The day in "Tuesday, March 5th, 2024 at 2:30 PM", "5-Mar-24", "05.03.2024" or "2024-03".
   Months may also be in German or French. #}
{% macro written_day(text) -%}
    {%- set months = {
        'mär': 'mar', 'mai': 'may', 'okt': 'oct', 'dez': 'dec', 'fév': 'feb', 'avr': 'apr',
        'juin': 'jun', 'juil': 'jul', 'aoû': 'aug', 'déc': 'dec',
    } -%}
    {%- set other = months | join('|') -%}
    {%- set steps = [
        ('t?' ~ clock_pattern(), "' '"),
        ('\\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\\b(at|of)\\b|\\([a-z ]+\\)$', "' '"),
        (other, "coalesce(map %s[regexp_extract(lower(%s), '%s')], '')" % (months, text, other)),
        ('(\\d)(st|nd|rd|th)\\b', "'\\1'"),
        ('([a-z]{3})[a-z]*', "' \\1 '"),
        ('[^a-z0-9]+', "' '"),
        ('^ | $', "''"),
        ('^(\\d\\d?) (\\d\\d?) ',
            "case date_order when 'day' then '\\1/\\2/' when 'month' then '\\2/\\1/' else '?' end"),
    ] -%}
    try_strptime(
        {{ 'regexp_replace(' * steps | length }}lower({{ text }})
        {%- for pattern, replacement in steps -%}
            , '{{ pattern }}', {{ replacement }}, 'g')
        {%- endfor %},
        ['%d/%m/%y', '%d/%m/%Y', '%Y %m %d', '%Y %m', '%d %b %y', '%d %b %Y', '%b %Y', '%b %d %y',
            '%b %d %Y', '%Y %b %d']
    )
{%- endmacro %}


{# The time of day in the same text, as an interval after midnight. The offset is read apart, as
   try_strptime carries one row's %z over to later rows that have none. #}
{% macro written_clock(text) -%}
    {%- set parts = "regexp_replace(lower(%s), '^.*?%s.*$'" % (text, clock_pattern()) -%}
    if(
        contains({{ text }}, ':'),
        try_strptime(
            replace({{ parts }}, '\1\2'), '.', ''), ['%H:%M:%S', '%H:%M', '%I:%M:%S%p', '%I:%M%p']
        ) - timestamp '1900-01-01'
        - to_minutes(coalesce(try_cast({{ parts }}, '\3\4') as integer) * 60
            + try_cast({{ parts }}, '\3\5') as integer), 0)),
        interval 0 seconds
    )
{%- endmacro %}


{# The var `today`, else the date in the time zone that is furthest ahead. #}
{% macro latest_possible_date() -%}
    {%- set today = var('today') -%}
    cast(
        {{ duckdb__text_literal(today | string) if today else 'now() + interval 14 hours' }} as date
    )
{%- endmacro %}
