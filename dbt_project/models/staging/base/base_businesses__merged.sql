-- A business is as its own file lists it. Gaps are filled from its newest review that says more.
{{ config(materialized='view') }}
{% set fields = business_fields() %}

with listed as (

    select * from {{ ref('base_businesses') }}
    where outcome = 'loaded'

),

reviews as (

    select * from {{ ref('base_reviews') }}
    where outcome = 'loaded'

),

described as (

    select
        business_key,
        {% for field in fields %}
            max_by({{ field }}, (reviewed_at, review_key))
            filter (where {{ field }} is not null) as {{ field }},
        {% endfor %}
        any_value(business_id) as business_id
    from reviews
    where coalesce({{ fields | join(', ') }}) is not null
    group by business_key

)

select
    {% for field in fields %}
        coalesce(listed.{{ field }}, described.{{ field }}) as {{ field }},
    {% endfor %}
    coalesce(listed.business_id, described.business_id) as business_id,
    coalesce(listed.business_key, described.business_key) as business_key
from listed
full outer join described on listed.business_key = described.business_key
