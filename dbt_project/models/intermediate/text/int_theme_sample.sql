-- The reviews in which themes are looked for: those of the vocabulary's sample and of each large
-- segment's, with the words that name their business.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__training') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

)

select
    reviews.review_key,
    reviews.segment,
    reviews.stars,
    reviews.text,
    concat_ws(' ', businesses.display_name, businesses.brand, businesses.city) as name
from reviews
inner join businesses using (business_key)
where reviews.in_vocabulary_sample or reviews.in_nb_sample
