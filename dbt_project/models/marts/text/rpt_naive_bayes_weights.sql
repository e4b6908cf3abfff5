-- The models that were fitted on their whole sample, as they score an unrated review.
with models as (

    select * from {{ ref('int_naive_bayes_model') }}

),

weights as (

    select * from models
    where fold = (select max(all_folds.fold) from models as all_folds)

)

{% for stars in range(1, 6) %}
    select
        coalesce(segment, '(all)') as segment,
        coalesce(term, '(prior)') as term,
        {{ stars }} as stars,
        stars_{{ stars }} as log_probability
    from weights
    where stars_{{ stars }} is not null
    {{ 'union all' if not loop.last }}
{% endfor %}
