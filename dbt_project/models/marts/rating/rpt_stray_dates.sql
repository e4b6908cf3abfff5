with reviews as (

    select * from {{ ref('stg_reviews') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

)

select
    reviews.review_id,
    reviews.business_id,
    reviews.reviewed_at,
    as_of.as_of
from reviews
inner join as_of on as_of.has_strays and cast(reviews.reviewed_at as date) > as_of.as_of
