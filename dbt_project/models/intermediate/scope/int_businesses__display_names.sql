-- The shortest label that tells a business from its namesakes: its name alone, or with its city,
-- store code, address or, failing those, its id.
{% set details = ['city', 'store_code', 'address', "address || ', ' || city"] %}

with businesses as (

    select
        *,
        coalesce(name, business_id) as label
    from {{ ref('int_businesses__described') }}

)

select
    business_key,
    case
        when count(*) over (partition by lower(label)) = 1 then label
        {% for detail in details %}
            when {{ detail }} is not null
                and count(*) over (partition by lower(label), lower({{ detail }})) = 1
                then label || ' (' || {{ detail }} || ')'
        {% endfor %}
        else label || ' (' || business_id || ')'
    end as display_name
from businesses
