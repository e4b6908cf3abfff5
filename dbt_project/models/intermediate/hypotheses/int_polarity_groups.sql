-- Polarity by state and by region. Reddy et al. count each review as one observation. Reviews of
-- one business resemble each other, so each business's mean is also taken as one observation.
with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

review_sums as (

    select
        business_key,
        count(*) as sample_size,
        sum({{ exact('polarity') }}) as total,
        sum({{ exact('polarity') }} * {{ exact('polarity') }}) as squares
    from reviews
    where polarity is not null
    group by business_key

),

business_means as (

    select
        business_key,
        {{ exact('cast(total as double) / sample_size') }} as polarity
    from review_sums

),

observations as (

    select
        'review' as unit,
        *
    from review_sums
    union all
    select
        'business' as unit,
        business_key,
        1 as sample_size,
        polarity as total,
        polarity * polarity as squares
    from business_means

),

place_sums as (

    select
        kinds.grouped_by,
        observations.unit,
        case kinds.grouped_by when 'state' then businesses.state else businesses.region end
            as group_name,
        cast(sum(observations.sample_size) as bigint) as sample_size,
        sum(observations.total) as total,
        sum(observations.squares) as squares
    from observations
    inner join businesses using (business_key)
    cross join (values ('state'), ('region')) as kinds (grouped_by)
    where businesses.state is not null
    group by all

)

select
    grouped_by,
    unit,
    group_name,
    sample_size,
    cast(total as double) / sample_size as mean_polarity,
    sqrt(
        greatest({{ centered_sum('squares', 'total', 'total', 'sample_size') }}, 0)
        / nullif(sample_size - 1, 0)
    ) as standard_deviation
from place_sums
