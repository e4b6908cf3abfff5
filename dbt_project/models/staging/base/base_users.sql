-- Every row of the user files, with its outcome.
{{ config(post_hook=[
    "{{ account_for_rejects('users') }}",
    "{{ mark_duplicates('user_key', 'review_count desc') }}",
]) }}

{% call load_rows('users') %}
with fields as (

    {{ read_entity('users') }}

),

judged as (

    select
        *,
        {{ identifier('user_id') }} as given_id,
        case when given_id is null then 'no user' end as reject_reason
    from fields

)

select
    {{ row_outcome() }},
    {{ duckdb__stable_key('given_id') }} as user_key,
    given_id as user_id,
    {{ whole_number('review_count') }} as review_count,
    cast({{ written_time('date') }} as date) as joined_on,
    {{ whole_number('useful') }} as useful,
    {{ whole_number('funny') }} as funny,
    {{ whole_number('cool') }} as cool,
    {{ whole_number('fans') }} as fans,
    {{ number_between('average_stars', 1, 5) }} as average_stars,
    {{ total_count(compliment_columns()) }} as compliments,
    -- The 2022 release writes the year 2020 as 20,20.
    list_sort(list_distinct(cast(
        regexp_extract_all(regexp_replace(elite, '\b20, ?20\b', '2020'), '\d{4}') as integer[]
    ))) as elite_years
from judged
{% endcall %}
