with weighted as (

    select * from {{ ref('int_reviews__weighted') }}
    where scenario = 'now' and weight is not null

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

reviews as (

    select * from {{ ref('stg_reviews') }}

),

heaviest as (

    select
        business_key,
        review_key,
        adjusted_stars,
        weight,
        row_number() over (
            partition by business_key order by round(weight, 12) desc, review_key asc
        ) as weight_rank
    from weighted
    qualify weight_rank <= 3

)

select
    reviews.business_id,
    cast(heaviest.weight_rank as bigint) as weight_rank,
    reviews.review_id,
    reviews.reviewed_at,
    reviews.stars,
    heaviest.adjusted_stars,
    heaviest.weight / ratings.total_weight as weight_share
from heaviest
inner join reviews on heaviest.review_key = reviews.review_key
inner join ratings on heaviest.business_key = ratings.business_key
