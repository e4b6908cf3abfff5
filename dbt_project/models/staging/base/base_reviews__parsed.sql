-- Each field of a review as its type. What cannot be read is null, and base_reviews says why.
{{ config(materialized='ephemeral') }}
{% set words = input_words(ref('input_files')) %}
{% set place_in_link = "regexp_extract(maps_url, '/maps/place/([^/?@]+)', 1)" %}
{% set of_the_link = {
    'name': "try(url_decode(replace(%s, '+', ' ')))" % place_in_link,
    'latitude': "regexp_extract(maps_url, '!3d(-?[0-9.]+)', 1)",
    'longitude': "regexp_extract(maps_url, '!4d(-?[0-9.]+)', 1)",
} %}

-- noqa: disable=LT02
with input_reviews as (

    select * from {{ ref('input_reviews') }}

),

tidied as (

    select
        * replace (
            {% for field, value in of_the_link.items() %}
                coalesce({{ field }}, nullif({{ value }}, '')) as {{ field }},
            {% endfor %}
            if(starts_with(owner_reply, '{'), {{ reply_in_object('owner_reply') }}, owner_reply)
                as owner_reply,
            case
                when not regexp_full_match(user_id, '{{ words.anonymous }}')
                    then {{ identifier('user_id') }}
            end as user_id
        ),
        -- Google Business Profile names a review accounts/1/locations/2/reviews/3.
        coalesce(
            {{ identifier('review_id') }},
            nullif(regexp_extract(resource_name, '/reviews/(.+)', 1), '')
        ) as given_review_id,
        coalesce(
            {{ identifier('business_id') }},
            nullif(regexp_extract(resource_name, 'locations/([^/]+)', 1), ''),
            nullif(regexp_extract(maps_url, '(?:!1s|[?&]cid=|place_id[:=])([\w:-]+)', 1), '')
        ) as given_business_id,
        case
            when not ends_with(date, 's ago') then null
            when regexp_full_match(date, '\d{1,4} (minute|day|week|month|year)s ago') then date
        end as relative_date,
        case
            when pros is null and cons is null then text
            else concat_ws({{ paragraph_break() }}, text, pros, cons)
        end as whole_text,
        contains(stars, '/') and regexp_full_match(stars, '[^/]+/(5|10|100)') as is_fraction,
        {{ decimal_number("if(is_fraction, split_part(stars, '/', 1), stars)") }} as rating,
        cast(if(is_fraction, split_part(stars, '/', -1), scale) as double) as best_rating
    from input_reviews

),

cleaned as (

    select
        *,
        {% for field in ['title', 'whole_text', 'owner_reply'] %}
            {{ with_plain_line_ends(field) }} as {{ field }}_in_lines,
            {{ without_html(field ~ '_in_lines', words.entities) }} as plain_{{ field }},
        {% endfor %}
        {{ written_time('edited_at') }} as edit_time,
        {{ written_time('collected_at') }} as collection_time,
        {{ known_time('collection_time') }} as collected,
        case
            when relative_date is not null
                then collected - try_cast(relative_date[:-5] as interval)
            -- A day without a year is the last such day.
            when starts_with(date, '--') then try_cast(
                year(collected) - cast(date > strftime(collected, '--%m-%d') as integer) || date[2:]
                as timestamp
            )
            else {{ written_time('date') }}
        end as written_time
    from tidied

),

translated as (

    select
        *,
        case
            when contains(plain_whole_text, 'Google')
                then {{ google_text('plain_whole_text', words) }}
            else plain_whole_text
        end as body
    from cleaned

)

select
    file_number,
    piece,
    record,
    fault,
    given_review_id,
    coalesce(given_business_id, {{ made_business_id() }}) as business_id,
    user_id,
    date as written_date,
    written_time as reviewed_at,
    case
        when relative_date is not null
            then coalesce(nullif(regexp_extract(date, 'week|month|year'), ''), 'day')
        when date like '____-__' and not starts_with(date, '--') then 'month'
        when date like '____' then 'year'
        else 'day'
    end as date_precision,
    relative_date,
    {{ known_time('edit_time') }} as edited_at,
    stars as written_stars,
    rating,
    {{ as_stars('rating', 'best_rating') }} as stars,
    plain_title as title,
    {{ with_title('plain_title', 'body') }} as text,
    plain_owner_reply as owner_reply,
    {{ whole_number('useful') }} as useful,
    {{ whole_number('funny') }} as funny,
    {{ whole_number('cool') }} as cool,
    source,
    site,
    {% for field in business_fields() if field != 'listed_stars' %}
        {{ field }},
    {% endfor %}
    -- A business's average is on the scale of its reviews.
    if(scale != '5', listed_stars || '/' || scale, listed_stars) as listed_stars,
    if(
        strlen(body) != strlen(plain_whole_text),
        cast(json_merge_patch(
            coalesce(extra_columns, '{}'), json_object('text_as_written', plain_whole_text)
        ) as string),
        extra_columns
    ) as extra_columns
from translated
