-- What is written of each business, interpreted.
-- noqa: disable=LT02
{% call row_by_row('select * from ' ~ ref('base_businesses__merged')) %}
with plain as (

    select
        {% for field in business_fields() %}
            {{ plain_value(field) }} as {{ field }},
        {% endfor %}
        business_id,
        business_key
    from given_rows

),

parsed as (

    select
        *,
        {{ address_parts('full_address', 'name') }} as parts,
        coalesce(state, nullif(parts['state'], '')) as written_state,
        {{ written_rating('listed_stars') }} as listed_rating,
        {{ category_list('categories') }} as listed_categories
    from plain

)

select
    business_key,
    business_id,
    coalesce(name, store_code) as name,
    store_code,
    cast(null as string) as brand,
    cast(null as string) as extra_columns,
    coalesce(
        array_to_string(try(from_json(address, '["string"]')), ', '),
        address,
        if(parts['city'] = '', full_address, nullif(parts['address'], ''))
    ) as address,
    coalesce(city, nullif(parts['city'], '')) as city,
    {{ state_code('written_state') }} as state,
    coalesce(postal_code, nullif(parts['postal_code'], '')) as postal_code,
    {{ number_between('latitude', -90, 90) }} as latitude,
    {{ number_between('longitude', -180, 180) }} as longitude,
    case
        when lower(is_open) similar to '1(\.0)?|true|y|yes|open( .*)?|operational' then true
        when lower(is_open) similar to '0(\.0)?|false|n|no|closed|.*permanently.*' then false
    end as is_open,
    {{ as_stars('listed_rating') }} as listed_stars,
    {{ whole_number('listed_review_count') }} as listed_review_count,
    list_concat(
        [{{ duckdb__text_literal(var('segment')) if var('segment') }}], listed_categories
    ) as categories
from parsed
{% endcall %}
