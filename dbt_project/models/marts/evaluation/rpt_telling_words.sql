-- The terms that most surely favour each number of stars in a Naive Bayes model. Lift alone would
-- put rare terms first, so its log is divided by its standard error, which falls with the square
-- root of the term's frequency.
{% set terms_per_star = 10 %}

with weights as (

    select
        *,
        exp(log_probability) as probability
    from {{ ref('rpt_naive_bayes_weights') }}

),

priors as (

    select * from weights
    where term = '(prior)'

),

lifts as (

    select
        weights.segment,
        weights.stars,
        weights.term,
        weights.probability,
        weights.probability * {{ exact_sum('priors.probability') }}
        / {{ exact_sum('priors.probability * others.probability') }} as lift
    from weights
    inner join weights as others using (segment, term)
    inner join priors on others.segment = priors.segment and others.stars = priors.stars
    where weights.term != '(prior)' and weights.stars != others.stars
    group by weights.segment, weights.stars, weights.term, weights.probability

)

select
    segment,
    stars,
    cast(row_number() over (
        partition by segment, stars order by round(ln(lift) * sqrt(probability), 10) desc, term asc
    ) as bigint) as term_rank,
    term,
    lift
from lifts
where lift > 1
qualify term_rank <= {{ terms_per_star }}
