-- The three reviews that weigh most in each business's rating.
with weighted as (

    select * from {{ ref('int_reviews__weighted') }}
    where scenario = 'now' and weight > 0

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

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
    heaviest.business_key,
    heaviest.weight_rank,
    heaviest.review_key,
    heaviest.adjusted_stars,
    heaviest.weight / ratings.total_weight as weight_share
from heaviest
inner join ratings on heaviest.business_key = ratings.business_key
