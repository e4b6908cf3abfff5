-- Every row of the business files, judged. stg_businesses interprets the values.
-- depends_on: {{ ref('input_files') }}
{{ config(
    meta={'loads': 'businesses'},
    post_hook=[
        "{{ keep_unsplit_rows(ref('input_files'), 'businesses') }}",
        "{{ check_rejected_rows(ref('input_files')) }}",
    ],
) }}

with input_businesses as (

    select * from {{ ref('input_businesses') }}

),

judged as (

    select
        *,
        coalesce(
            {{ identifier('business_id') }},
            nullif(regexp_extract(resource_name, 'locations/([^/]+)', 1), '')
        ) as given_id,
        -- An id made for a row that lost its own would match none of its reviews.
        if(has_ids is not null, given_id, {{ made_business_id() }}) as known_id,
        case when known_id is null then 'no business' end as reject_reason,
        if(known_id is null, business_id, null) as rejected_value
    from input_businesses

)

select
    {{ row_outcome(ref('input_files')) }},
    {{ duckdb__stable_key('known_id') }} as business_key,
    known_id as business_id,
    {{ business_fields() | join(', ') }}
from judged
{{ with_kept_rows(ref('input_files'), 'businesses') }}
