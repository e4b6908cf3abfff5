-- Every row of the business files, with its outcome. stg_businesses interprets the values.
{{ config(post_hook=[
    "{{ account_for_rejects('businesses') }}",
    "{{ mark_duplicates('business_key', 'try_cast(listed_review_count as integer) desc') }}",
]) }}

-- noqa: disable=LT02
{% call load_rows('businesses') %}
with fields as (

    {{ read_entity('businesses') }}

),

tidied as (

    select
        file_number,
        is_readable,
        record,
        {% for field in business_fields() %}
            {{ known(field) }} as {{ field }},
        {% endfor %}
        coalesce(business_id, resource_name) is not null as has_id_column,
        coalesce(
            {{ identifier('business_id') }},
            nullif(regexp_extract(resource_name, 'locations/([^/]+)', 1), '')
        ) as given_id
    from fields

),

judged as (

    select
        *,
        -- An id made for a row that lost its own would match none of its reviews.
        if(has_id_column, given_id, {{ made_business_id() }}) as business_id,
        case when business_id is null then 'no business' end as reject_reason
    from tidied

)

select
    {{ row_outcome() }},
    {{ duckdb__stable_key('business_id') }} as business_key,
    business_id,
    {{ business_fields() | join(', ') }}
from judged
{% endcall %}
