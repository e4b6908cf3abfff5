-- Files may say more or less about one business: January's only its name, February's its city too,
-- and a list of businesses its id. A business without an id is linked to a more fully described one
-- that agrees in all it says, if there is just one, and else to its other spellings.
{% set parts = ['store_code', 'address', 'city', 'state'] %}
{% set columns = 'business_id, name, full_address, store_code, address, city, state' %}
{% set written %}
    select {{ columns }} from {{ ref('base_reviews') }}
    where outcome = 'loaded' and name is not null
    union
    select {{ columns }} from {{ ref('base_businesses') }}
    where outcome = 'loaded' and name is not null
        and exists (select 1 from {{ ref('base_reviews') }} where name is not null)
{% endset %}

-- noqa: disable=LT02,LT03,LT05
with descriptions as (

    {% call row_by_row(written) %}
        select
            business_id,
            business_id = {{ made_business_id() }} as has_made_id,
            {{ comparable('name') }} as name,
            {{ comparable('store_code') }} as store_code,
            {{ comparable('coalesce(address, full_address)') }} as address,
            {{ comparable_city('city') }} as city,
            {{ state_code('state') }} as state
        from given_rows
    {% endcall %}

),

spellings as (

    select
        business_id,
        bool_and(has_made_id) as has_made_id,
        {% for part in parts %}
            min({{ part }}) as {{ part }},
        {% endfor %}
        min(name) as name
    from descriptions
    group by business_id

),

-- `shape` has a bit for each part that is given, and one more for an id.
businesses as (

    select
        *,
        {% for part in parts %}
            cast({{ part }} is not null as integer) * {{ 2 ** loop.index0 }} +
        {% endfor %}
        cast(not has_made_id as integer) * 16 as shape,
        case
            when has_made_id
                then min(business_id) over (partition by has_made_id, name, {{ parts | join(', ') }})
            else business_id
        end as first_spelling
    from spellings

),

shapes as (

    select distinct
        name,
        shape
    from businesses
    where has_made_id

),

-- Each business as it would be written in each of those shapes, so that equal keys find the links.
shortened as (

    select
        businesses.business_id,
        businesses.first_spelling,
        businesses.shape = shapes.shape as is_whole,
        concat_ws(
            '|',
            {% for part in parts %}
                case when shapes.shape & {{ 2 ** loop.index0 }} > 0 then businesses.{{ part }} else '' end,
            {% endfor %}
            businesses.name
        ) as description
    from businesses
    inner join shapes on businesses.name = shapes.name
    where businesses.shape & shapes.shape = shapes.shape

),

superseded as (

    select business_id from shortened
    where is_whole and description in (
        select fuller.description from shortened as fuller
        where not fuller.is_whole
    )

),

fullest as (

    select
        shortened.description,
        min(shortened.first_spelling) as business_id
    from shortened
    anti join superseded on shortened.business_id = superseded.business_id
    where not shortened.is_whole
    group by shortened.description
    having count(distinct shortened.first_spelling) = 1

),

linked as (

    select
        shortened.business_id as written_id,
        coalesce(fullest.business_id, shortened.first_spelling) as business_id
    from shortened
    left join fullest on shortened.description = fullest.description
    where shortened.is_whole

)

select
    {{ stable_key('written_id') }} as written_key,
    {{ stable_key('business_id') }} as business_key,
    business_id
from linked
where written_id != business_id
