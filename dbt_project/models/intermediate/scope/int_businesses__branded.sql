-- Each business's brand, and whether it is the user's own. The var `brands` wins over the input's
-- brand column, and that over what the names suggest. A brand takes its commonest spelling.
{% set corrections = checked_lists('brands', var('brands')) %}
{% set own_brands = checked_names('own_brands', var('own_brands')) %}

with businesses as (

    select
        *,
        {{ plain_words('name') }} as name_words
    from {{ ref('int_businesses__described') }}

),

inferred as (

    select * from {{ ref('int_brands__inferred') }}

),

suggested as (

    select
        businesses.business_key,
        businesses.business_id,
        businesses.name_words,
        businesses.store_code,
        businesses.listed_brand is not null as is_listed,
        coalesce(businesses.listed_brand, inferred.brand) as brand
    from businesses
    left join inferred using (business_key)

),

-- Of several corrections that fit, an id wins, then the longest.
corrected as (

    select
        suggested.business_key,
        corrections.brand
    from suggested
    inner join ({{ pairs(corrections, 'brand', 'wanted') }}) as corrections
        on {{ is_named('corrections.wanted', 'suggested.business_id', 'suggested.name_words') }}
            or {{ plain_words('suggested.brand') }} = {{ plain_words('corrections.wanted') }}
    qualify row_number() over (
            partition by suggested.business_key
            order by
                suggested.business_id = corrections.wanted desc,
                length(corrections.wanted) desc,
                corrections.brand asc
        ) = 1

),

chosen as (

    select
        suggested.business_key,
        suggested.business_id,
        suggested.name_words,
        suggested.store_code,
        case when corrected.brand is not null then 2 when suggested.is_listed then 1 else 0 end
            as authority,
        coalesce(corrected.brand, suggested.brand) as spelling
    from suggested
    left join corrected using (business_key)

),

spellings as (

    select
        spelling,
        coalesce(nullif({{ spelling_key(plain_words('spelling')) }}, ''), spelling) as brand_key,
        max(authority) as authority,
        count(*) as business_count
    from chosen
    where lower(spelling) not in ('none', 'independent', 'unbranded')
    group by spelling

),

brands as (

    select
        spelling,
        first_value(spelling) over (
            partition by brand_key order by authority desc, business_count desc, spelling asc
        ) as brand
    from spellings

)

select
    chosen.business_key,
    brands.brand,
    {% if own_brands %}
        coalesce(
            {% for wanted in own_brands %}
                {{ 'or' if not loop.first }}
                {{ is_named(text_literal(wanted), 'business_id', plain_words('brands.brand')) }}
                or chosen.name_words = {{ plain_words(text_literal(wanted)) }}
            {% endfor %},
            false
        ) as is_own
    {% else %}
        -- Only an owner's exports hold store codes.
        chosen.store_code is not null as is_own
    {% endif %}
from chosen
left join brands using (spelling)
