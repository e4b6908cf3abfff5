-- What is written of each business, interpreted. A city gets its commonest spelling.
-- noqa: disable=LT02
with interpreted as (

{% call row_by_row('select * from ' ~ ref('base_businesses__merged')) %}
    with plain as (

        select
            {% for field in business_fields() if field != 'business_extra_columns' %}
                {{ plain_value(field) }} as {{ field }},
            {% endfor %}
            business_id,
            business_key,
            nullif(cast(json_merge_patch(
                coalesce(described_extra_columns, '{}'), coalesce(listed_extra_columns, '{}')
            ) as string), '{}') as extra_columns
        from given_rows

    ),

    parsed as (

        select
            *,
            coalesce(full_address, if(city is null, address, null)) as whole_address,
            {{ address_parts('whole_address', 'name') }} as parts,
            coalesce(city, nullif(parts['city'], '')) as written_city,
            coalesce(state, nullif(parts['state'], '')) as written_state,
            {{ decimal_number("regexp_extract(listed_stars, '^[0-9.,]+')") }} as listed_rating,
            coalesce(try_cast(split_part(listed_stars, '/', 2) as double), 5) as best_rating,
            {{ category_list('categories') }} as listed_categories
        from plain

    )

    select
        business_key,
        business_id,
        coalesce(name, store_code) as name,
        brand,
        store_code,
        coalesce(
            array_to_string(try(from_json(address, '["string"]')), ', '),
            nullif(address, whole_address),
            if(parts['city'] = '', whole_address, nullif(parts['address'], ''))
        ) as address,
        written_city,
        {{ comparable_city('written_city') }} as city_key,
        {{ state_code('written_state') }} as state,
        coalesce(postal_code, nullif(parts['postal_code'], '')) as postal_code,
        {{ number_between('latitude', -90, 90) }} as latitude,
        {{ number_between('longitude', -180, 180) }} as longitude,
        coalesce({{ is_yes('is_open') }}, not {{ is_yes('is_closed') }}) as is_open,
        {{ as_stars('listed_rating', 'best_rating') }} as listed_stars,
        {{ whole_number('listed_review_count') }} as listed_review_count,
        list_concat(
            [{{ duckdb__text_literal(var('segment')) if var('segment') }}], listed_categories
        ) as categories,
        extra_columns
    from parsed
{% endcall %}

),

spellings as (

    select
        *,
        count(*) over (partition by state, written_city) as uses
    from interpreted

)

select
    business_key,
    business_id,
    name,
    brand,
    store_code,
    address,
    state,
    postal_code,
    latitude,
    longitude,
    is_open,
    listed_stars,
    listed_review_count,
    categories,
    extra_columns,
    first_value(written_city) over (
        partition by state, city_key
        order by
            uses desc,
            written_city in (lower(written_city), upper(written_city)) asc,
            length(written_city) desc,
            written_city asc
    ) as city
from spellings
