-- A sample of each business's reviews, to tell what they are about. It takes more of them where no
-- category says so. Keys are hashes, so their remainders choose at random, without a sort.
{{ config(materialized='view') }}
{% set with_category = 15 %}
{% set without_category = 60 %}

with text_scores as (

    select * from {{ ref('int_reviews__text_scores') }}

),

members as (

    select * from {{ ref('int_peers__members') }}

)

select
    business_key,
    text_scores.terms
from text_scores
inner join members using (business_key)
where text_scores.word_count is not null
    and text_scores.review_key % members.review_count < case
        when members.category = members.segment then {{ without_category }}
        else {{ with_category }}
    end
