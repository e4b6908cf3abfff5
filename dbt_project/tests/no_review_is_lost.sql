-- Every row of the input has one outcome. Every review that was loaded is in fct_reviews, and is
-- counted in one business's rating.
with summary as (

    select * from {{ ref('rpt_load_summary') }}

),

marts as (

    select
        (select count(*) from {{ ref('fct_reviews') }}) as published,
        (select coalesce(sum(review_count), 0) from {{ ref('fct_business_ratings') }}) as rated

)

select summary.*
from summary
cross join marts
where
    summary.rows_read != summary.rows_loaded + summary.rows_rejected + summary.rows_duplicate
    + summary.rows_out_of_scope
    or (
        summary.entity = 'reviews'
        and (marts.published != summary.rows_loaded or marts.rated != summary.rows_loaded)
    )
