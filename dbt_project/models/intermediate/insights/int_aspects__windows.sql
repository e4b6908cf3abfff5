-- The date from which a business's reviews count as recent.
with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

windows as (

    {{ recent_windows('reviews', 'business_key', 'as_of') }}

)

select * from windows
