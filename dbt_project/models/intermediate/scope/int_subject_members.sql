-- A subject is a business or a group of them, and rules written for subjects serve both. A business
-- is its own one member, under its own key. A group's key is negative.
-- The var `groups` names the columns that make groups. The user's own column wins over ours.
{% set asked = checked_names('groups', var('groups')) %}
{% set usual = ['area', 'district', 'franchisee', 'manager', 'region', 'territory'] %}
{% set kinds = usual if var('groups') is none else asked %}
{% set unknown = "'The var groups names ' || kinds.kind || ', but no business has that column.'" %}
{% set standard = ['category', 'city', 'postal_code', 'region', 'segment', 'state'] %}

with businesses as (

    select * from {{ ref('int_businesses') }}

),

kinds as (

    select distinct
        kind,
        {{ plain_words("replace(kind, '_', ' ')") }} as column_name
    from ({{ pairs({'kinds': kinds} if kinds else {}, 'list', 'kind') }}) as listed
    where lower(kind) not in ('brand', 'business')

),

entries as (

    select
        business_key,
        {{ explode(json_entries('extra_columns')) }} as entry
    from businesses

),

cells as (

    select
        business_key,
        {{ plain_words("replace(entry['key'], '_', ' ')") }} as column_name,
        nullif(trim(entry['value']), '') as cell,
        true as is_extra
    from entries
    {% for column in standard if asked %}
        union all
        select
            business_key,
            '{{ column | replace("_", " ") }}' as column_name,
            {{ column }} as cell,
            false as is_extra
        from businesses
    {% endfor %}

),

grouping_cells as (

    select
        cells.business_key,
        kinds.kind as subject_kind,
        case
            when cells.column_name is not null then cells.cell
            when {{ 'true' if asked else 'false' }} then {{ raise_error(unknown) }}
        end as spelling
    from kinds
    left join cells on kinds.column_name = cells.column_name
    qualify rank() over (partition by kinds.kind order by cells.is_extra desc) = 1

),

listings as (

    select * from grouping_cells

    union distinct

    select
        business_key,
        'brand' as subject_kind,
        brand as spelling
    from businesses

),

spellings as (

    select
        subject_kind,
        spelling,
        first_value(spelling) over (
            partition by subject_kind, lower(spelling) order by count(*) desc, spelling asc
        ) as subject
    from listings
    where spelling is not null
    group by subject_kind, spelling

)

select
    -1 - {{ stable_key("subject_kind || '/' || spellings.subject") }} as subject_key,
    subject_kind,
    spellings.subject,
    listings.business_key,
    true as is_group
from listings
inner join spellings using (subject_kind, spelling)

union distinct

select
    business_key as subject_key,
    'business' as subject_kind,
    business_id as subject,
    business_key,
    false as is_group
from businesses
