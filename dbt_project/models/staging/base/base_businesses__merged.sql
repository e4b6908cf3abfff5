-- A business is as its own file lists it. Gaps are filled from its newest review that says more.
{{ config(materialized='view') }}
{% set fields = business_fields() %}

-- noqa: disable=LT02
with listings as (

    select * from {{ ref('base_businesses') }}
    where outcome = 'loaded'

),

files as (

    select * from {{ ref('input_files') }}

),

reviews as (

    select * from {{ ref('base_reviews__linked') }}

),

duplicates as (

    select * from {{ ref('base_reviews__deduplicated') }}
    where is_duplicate

),

links as (

    select * from {{ ref('base_businesses__links') }}

),

-- Of the listings of one business, the one with most reviews stays.
listed as (

    select
        {% for field in fields %}
            listings.{{ field }},
        {% endfor %}
        coalesce(links.business_id, listings.business_id) as business_id,
        coalesce(links.business_key, listings.business_key) as business_key
    from listings
    inner join files on listings.file_number = files.file_number
    left join links on listings.business_key = links.written_key
    qualify row_number() over (
        partition by coalesce(links.business_key, listings.business_key)
        order by
            links.business_key is not null,
            try_cast(listings.listed_review_count as integer) desc nulls last,
            files.read_at desc,
            listings.file_number desc,
            {% for field in fields %}
                listings.{{ field }} nulls last{{ ',' if not loop.last }}
            {% endfor %}
    ) = 1

),

described as (

    select
        reviews.business_key,
        {% for field in fields %}
            max_by(reviews.{{ field }}, (reviews.reviewed_at, reviews.{{ field }}))
            filter (where reviews.{{ field }} is not null) as {{ field }},
        {% endfor %}
        any_value(reviews.business_id) as business_id
    from reviews
    anti join duplicates on reviews.row_id = duplicates.row_id
    where coalesce(reviews.{{ fields | join(', reviews.') }}) is not null
    group by reviews.business_key

)

select
    {% for field in fields if field != 'business_extra_columns' %}
        coalesce(listed.{{ field }}, described.{{ field }}) as {{ field }},
    {% endfor %}
    listed.business_extra_columns as listed_extra_columns,
    described.business_extra_columns as described_extra_columns,
    coalesce(listed.business_id, described.business_id) as business_id,
    coalesce(listed.business_key, described.business_key) as business_key
from listed
full outer join described on listed.business_key = described.business_key
