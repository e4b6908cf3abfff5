-- What `text_stars` rests on in this warehouse, and why.
with star_model as (

    select * from {{ ref('int_star_model') }}

)

select
    basis,
    review_count as training_review_count,
    held_out_correlation,
    {{ var('model_from') is not none }} as is_borrowed,
    case
        when basis = 'model'
            then 'Stars are predicted from text by a model that was fitted on reviews.'
        when held_out_correlation is null
            then 'There are too few good or bad reviews with text to learn from, so stars are '
                || 'predicted from a built-in lexicon. --model-from borrows a model.'
        else 'A fitted model did no better than the base rate on held-out reviews, so stars are '
            || 'predicted from a built-in lexicon. --model-from borrows a model.'
    end as verdict
from star_model
-- The whole sample's model comes after those of the folds.
where fold = (select max(models.fold) from star_model as models)
