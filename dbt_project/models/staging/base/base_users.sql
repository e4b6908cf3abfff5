-- Every row of the user files, parsed and judged.
-- depends_on: {{ ref('input_files') }}
{{ config(
    meta={'loads': 'users'},
    post_hook=[
        "{{ keep_unsplit_rows(ref('input_files'), 'users') }}",
        "{{ check_rejected_rows(ref('input_files')) }}",
    ],
) }}

with input_users as (

    select * from {{ ref('input_users') }}

),

judged as (

    select
        *,
        {{ identifier('user_id') }} as given_id,
        {{ written_time('date') }} as joined_at,
        case when given_id is null then 'no user' end as reject_reason,
        if(given_id is null, user_id, null) as rejected_value
    from input_users

)

select
    {{ row_outcome(ref('input_files')) }},
    {{ duckdb__stable_key('given_id') }} as user_key,
    given_id as user_id,
    {{ whole_number('review_count') }} as review_count,
    cast({{ known_time('joined_at') }} as date) as joined_on,
    {{ whole_number('useful') }} as useful,
    {{ whole_number('funny') }} as funny,
    {{ whole_number('cool') }} as cool,
    {{ whole_number('fans') }} as fans,
    {{ number_between('average_stars', 1, 5) }} as average_stars,
    try_cast(compliments as integer) as compliments,
    -- The 2022 release writes the year 2020 as 20,20.
    list_sort(list_distinct(cast(
        regexp_extract_all(regexp_replace(elite, '\b20, ?20\b', '2020'), '\d{4}') as integer[]
    ))) as elite_years
from judged
{{ with_kept_rows(ref('input_files'), 'users') }}
