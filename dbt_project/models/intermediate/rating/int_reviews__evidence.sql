-- What the rating reads of a review. Votes and users' totals are left out: they date from the
-- day the data was exported, so no backtest can vouch for them.
{{ config(materialized='view') }}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

)

select
    review_key,
    business_key,
    user_key,
    reviewed_on,
    date_precision,
    stars,
    ln(word_count + 3) as log_length,
    case when text_basis != 'base_rate' then text_stars end as text_stars,
    backtest_text_stars,
    lookalike_shift,
    backtest_lookalike_shift
from reviews
