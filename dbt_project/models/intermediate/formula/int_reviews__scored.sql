-- Everything measured about a review on its own, without its text.
{{ config(materialized='view') }}

with text_scores as (

    select * from {{ ref('int_reviews__text_scores') }}

)

select
    review_key,
    business_key,
    user_key,
    reviewed_on,
    date_precision,
    stars,
    useful,
    funny,
    cool,
    has_owner_reply,
    language,
    polarity,
    subjectivity,
    word_count,
    nb_stars,
    global_nb_stars,
    predicted_stars,
    text_stars,
    text_basis,
    backtest_text_stars,
    lookalike_shift,
    backtest_lookalike_shift,
    coalesce(state, '') as ranking_state,
    -- A source may count only some kinds of vote.
    case
        when coalesce(useful, funny, cool) is not null
            then coalesce(useful, 0) + coalesce(funny, 0) + coalesce(cool, 0)
    end as engagement
from text_scores
