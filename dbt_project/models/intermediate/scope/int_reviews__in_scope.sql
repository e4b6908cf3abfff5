-- The reviews that this build rates: those of its businesses, up to the as-of date.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('stg_reviews') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

)

select
    reviews.*,
    businesses.segment,
    businesses.state
from reviews
inner join businesses using (business_key)
where cast(reviews.reviewed_at as date) <= (select as_of.as_of from as_of)
