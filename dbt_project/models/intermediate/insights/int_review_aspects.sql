-- What each review says of each aspect that suits its business.
{{ config(materialized='view') }}

with mentions as (

    select * from {{ ref('int_reviews__mentions') }}

),

suited as (

    select * from {{ ref('int_business_aspects') }}

)

select mentions.*
from mentions
semi join suited using (business_key, aspect)
