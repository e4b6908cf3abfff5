-- Every row of the review files, with its outcome. The only table that stores review text.
{{ config(post_hook=[
    "{{ account_for_rejects('reviews') }}",
    "{{ link_businesses() }}",
    "{{ number_identical_reviews() }}",
    "{{ mark_duplicates(
        'review_key',
        'coalesce(edited_at, reviewed_at) desc, files.newest desc, owner_reply is null',
        newest='reviewed_at'
    ) }}",
    "{{ check_ids_name_reviews() }}",
]) }}

-- noqa: disable=LT02
{% call load_rows('reviews') %}
with fields as (

    {{ read_entity('reviews') }}

),

tidied as (

    select
        file_number,
        is_readable,
        record,
        extra_columns,
        -- Google Business Profile names a review accounts/1/locations/2/reviews/3.
        coalesce(
            {{ identifier('review_id') }},
            nullif(regexp_extract(resource_name, '/reviews/(.+)', 1), '')
        ) as given_review_id,
        coalesce(
            {{ identifier('business_id') }},
            nullif(regexp_extract(resource_name, 'locations/([^/]+)', 1), '')
        ) as given_business_id,
        if({{ is_anonymous('user_id') }}, null, {{ identifier('user_id') }}) as user_id,
        {{ written_time('date') }} as reviewed_at,
        {{ written_time('edited_at') }} as edited_at,
        nullif(nullif({{ known('stars') }}, '-'), 'STAR_RATING_UNSPECIFIED') as written_stars,
        {{ known('text') }} as written_text,
        {{ known('owner_reply') }} as owner_reply,
        {% for field in business_fields() %}
            {{ known(field) }} as {{ field }},
        {% endfor %}
        {{ whole_number('useful') }} as useful,
        {{ whole_number('funny') }} as funny,
        {{ whole_number('cool') }} as cool
    from fields

),

parsed as (

    select
        * replace ({{ with_plain_line_ends('owner_reply') }} as owner_reply),
        coalesce(given_business_id, {{ made_business_id() }}) as business_id,
        {{ written_rating('written_stars') }} as rating,
        {{ with_plain_line_ends('written_text') }} as whole_text,
        contains(written_text, '(Translated by Google)') as is_translated
    from tidied

),

judged as (

    select
        *,
        {{ as_stars('rating') }} as stars,
        if(is_translated, {{ google_translation('whole_text') }}, whole_text) as text,
        coalesce(given_review_id, {{ made_review_id() }}) as review_id,
        case
            when strlen(record) > {{ intake_limit('record_bytes') }} then '{{ too_long_reason() }}'
            when {{ is_nested_too_deep('extra_columns') }}
                then 'nested more than {{ intake_limit('nesting') }} deep'
            when business_id is null then 'no business'
            when reviewed_at is null then 'missing or unreadable date'
            when cast(reviewed_at as date) > {{ latest_possible_date() }} then 'date in the future'
            when written_stars is not null and rating is null then 'unreadable stars'
            when rating is not null and stars is null then 'stars off the scale'
            when stars is null and text is null then 'neither stars nor text'
        end as reject_reason
    from parsed

)

select
    {{ row_outcome() }},
    {{ duckdb__stable_key('review_id') }} as review_key,
    review_id,
    {{ duckdb__stable_key('business_id') }} as business_key,
    business_id,
    {{ duckdb__stable_key('user_id') }} as user_key,
    user_id,
    reviewed_at,
    edited_at,
    stars,
    text,
    useful,
    funny,
    cool,
    owner_reply,
    {% for field in business_fields() %}
        {{ field }},
    {% endfor %}
    given_review_id is null as has_made_id,
    if(
        is_translated,
        cast(json_merge_patch(
            coalesce(extra_columns, '{}'), json_object('text_as_written', whole_text)
        ) as string),
        extra_columns
    ) as extra_columns
from judged
{% endcall %}
