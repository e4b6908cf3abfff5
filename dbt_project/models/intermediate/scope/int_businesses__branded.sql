-- Each business's brand, and whether it is the user's own. The var `brands` wins over the input's
-- brand column, and that over what the names suggest. A brand takes its commonest spelling.
{% set corrections = checked_lists('brands', var('brands')) %}
{% set own_brands = checked_names('own_brands', var('own_brands')) %}
{% set unknown = "'The var own_brands names ' || own.wanted || "
    ~ "', which is no brand, and no whole name or id of a business here.'" %}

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

corrections as (

    {{ pairs(corrections, 'brand', 'wanted') }}

),

-- Of several corrections that fit, an id wins, then the longest.
corrected as (

    select
        suggested.business_key,
        corrections.brand
    from suggested
    inner join corrections
        on
            {{ is_named('corrections.wanted', 'suggested.business_id', 'suggested.name_words') }}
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

),

branded as (

    select
        chosen.*,
        brands.brand
    from chosen
    left join brands using (spelling)

),

own as (

    {{ pairs({'own': own_brands} if own_brands else {}, 'list', 'wanted') }}

),

owned as (

    select distinct
        coalesce(branded.business_key, {{ raise_error(unknown) }}) as business_key
    from own
    left join branded
        on
            {{ is_named('own.wanted', 'branded.business_id', plain_words('branded.brand')) }}
            or branded.name_words = {{ plain_words('own.wanted') }}

)

select
    branded.business_key,
    branded.brand,
    -- Only an owner's exports hold store codes.
    owned.business_key is not null
    or (branded.store_code is not null and {{ 'false' if own_brands else 'true' }}) as is_own
from branded
left join owned on branded.business_key = owned.business_key
