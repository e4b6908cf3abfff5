-- Every row of the review files, judged. The only table that stores review text.
-- depends_on: {{ ref('input_files') }}
{{ config(
    meta={'loads': 'reviews'},
    post_hook=[
        "{{ keep_unsplit_rows(ref('input_files'), 'reviews') }}",
        "{{ check_rejected_rows(ref('input_files'), needs_rows=true) }}",
    ],
) }}

with parsed as (

    select * from {{ ref('base_reviews__parsed') }}

),

judged as (

    select
        *,
        coalesce(given_review_id, {{ made_review_id() }}) as review_id,
        case
            when business_id is null then 'no business'
            when written_date is null or {{ is_placeholder_time('reviewed_at') }} then 'no date'
            when reviewed_at is null and (relative_date is not null or written_date like '--__-__')
                then 'relative date'
            when reviewed_at is null then 'unreadable date'
            when cast(reviewed_at as date) > {{ latest_possible_date() }} then 'date in the future'
            when written_stars is not null and rating is null then 'unreadable stars'
            when rating is not null and stars is null then 'stars off the scale'
            when stars is null and text is null then 'neither stars nor text'
        end as reject_reason,
        case
            when reject_reason like '%date%' then written_date
            when reject_reason like '%stars%' then written_stars
        end as rejected_value
    from parsed

)

select
    {{ row_outcome(ref('input_files')) }},
    {{ duckdb__stable_key('review_id') }} as review_key,
    review_id,
    {{ duckdb__stable_key('business_id') }} as business_key,
    business_id,
    {{ duckdb__stable_key('user_id') }} as user_key,
    user_id,
    reviewed_at,
    date_precision,
    relative_date,
    edited_at,
    stars,
    title,
    text,
    useful,
    funny,
    cool,
    owner_reply,
    source,
    site,
    extra_columns,
    {% for field in business_fields() %}
        {{ field }},
    {% endfor %}
    given_review_id is null as has_made_id
from judged
{{ with_kept_rows(ref('input_files'), 'reviews') }}
