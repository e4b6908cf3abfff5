-- A row for each category that a business lists. Spellings that differ only in case are one
-- category, and "Mexican restaurant" is Yelp's "Mexican".
with businesses as (

    select * from {{ ref('stg_businesses') }}

),

restaurant_categories as (

    select * from {{ ref('int_restaurant_categories') }}

),

listings as (

    select
        business_key,
        {{ explode('categories') }} as spelling
    from businesses

),

known_spellings as (

    select
        category,
        lower(category) as lower_spelling
    from restaurant_categories
    union all
    select
        category,
        lower(category) || ' restaurant' as lower_spelling
    from restaurant_categories

),

spellings as (

    select
        lower(spelling) as lower_spelling,
        min(spelling) as category
    from listings
    group by all

)

select distinct
    listings.business_key,
    coalesce(known_spellings.category, spellings.category) as category
from listings
inner join spellings on lower(listings.spelling) = spellings.lower_spelling
left join known_spellings on spellings.lower_spelling = known_spellings.lower_spelling
