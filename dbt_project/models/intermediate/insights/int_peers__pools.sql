-- The pools in which businesses seek peers: each category that they list, their segment, and the
-- rivals that the var `rivals` names for them. A plain list there names those of the user's own.
-- A stale business is nobody's peer, unless it is named.
{% set given = var('rivals') %}
{% set rivals = checked_lists('rivals', given if given is mapping else {'': given}) %}

with members as (

    select * from {{ ref('int_peers__members') }}

),

business_categories as (

    select * from {{ ref('int_business_categories') }}

),

categories as (

    select * from {{ ref('int_categories') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

wishes as (

    {{ pairs(rivals, 'pool', 'rival') }}

),

wanted as (

    select
        pool,
        pool as wanted,
        true as is_seeker
    from wishes
    union distinct
    select
        pool,
        rival as wanted,
        false as is_seeker
    from wishes

),

named as (

    select
        wanted.pool,
        wanted.is_seeker,
        case
            when businesses.business_key is not null then businesses.business_key
            when wanted.wanted = ''
                then {{ raise_error("'The var rivals is a list, but no business is yours. '
                    || 'Set own_brands, or write rivals as {Your brand: [One, Two]}.'") }}
            else {{ raise_error("'The var rivals names ' || wanted.wanted
                || ', which is no brand or business here.'") }}
        end as business_key
    from wanted
    left join businesses
        on (wanted.wanted = '' and businesses.is_own)
            {% for name in ['businesses.brand', 'businesses.display_name'] %}
                or {{ is_named('wanted.wanted', 'businesses.business_id', plain_words(name)) }}
            {% endfor %}

),

listings as (

    select
        business_categories.business_key,
        'category' as kind,
        category as pool
    from business_categories
    inner join categories using (category)
    where categories.kind != 'top level'

    union all

    select
        business_key,
        'segment' as kind,
        segment as pool
    from members

)

select
    listings.*,
    true as is_seeker,
    not members.is_stale as is_candidate
from listings
inner join members on listings.business_key = members.business_key

union distinct

select
    business_key,
    'named' as kind,
    named.pool,
    named.is_seeker,
    not named.is_seeker as is_candidate
from named
inner join members using (business_key)
