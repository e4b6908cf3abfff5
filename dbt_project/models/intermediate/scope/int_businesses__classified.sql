-- One segment and one category for each business that lists any category. The segment is null
-- where no category points to one.
with business_categories as (

    select * from {{ ref('int_business_categories') }}

),

categories as (

    select * from {{ ref('int_categories') }}

),

listings as (

    select
        business_categories.business_key,
        categories.*
    from business_categories
    inner join categories using (category)

),

-- A top-level category decides where there is one. Restaurants wins, then the most used.
segments as (

    select
        business_key,
        segment
    from listings
    qualify row_number() over (
            partition by business_key
            order by
                kind = 'top level' desc,
                segment is not null desc,
                segment = 'Restaurants' desc,
                business_count desc,
                category asc
        ) = 1

),

-- A restaurant takes a cuisine before a style, and never a sideline such as Bars or Caterers.
-- Among equals the most used category wins, so that a business has peers.
best_categories as (

    select
        listings.business_key,
        listings.category
    from listings
    inner join segments using (business_key)
    where listings.kind != 'top level'
        and (segments.segment is distinct from 'Restaurants' or listings.segment = 'Restaurants')
    qualify row_number() over (
            partition by listings.business_key
            order by
                listings.kind = 'cuisine' desc,
                listings.kind = 'style' desc,
                listings.business_count desc,
                listings.category asc
        ) = 1

)

select
    segments.business_key,
    segments.segment,
    coalesce(best_categories.category, segments.segment) as category
from segments
left join best_categories using (business_key)
