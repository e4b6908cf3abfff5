-- The day as of which everything is rated: the var, else the newest review's date.
{% set as_of = var('as_of') %}

with reviews as (

    select * from {{ ref('stg_reviews') }}

)

select cast(max({{ checked_date('as_of', as_of) if as_of else 'reviewed_at' }}) as date) as as_of
from reviews
