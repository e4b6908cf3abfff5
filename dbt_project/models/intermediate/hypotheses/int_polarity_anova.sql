-- One-way analysis of variance, wherever there are two places and more observations than places.
with places as (

    select * from {{ ref('int_polarity_groups') }}

),

weighted as (

    select
        *,
        sample_size / sum(sample_size) over (partition by grouped_by, unit) as weight
    from places

),

totals as (

    select
        grouped_by,
        unit,
        count(*) - 1 as model_df,
        cast(sum(sample_size) as bigint) - count(*) as residual_df,
        {{ exact_sum('weight * mean_polarity') }} as grand_mean
    from weighted
    group by all

),

variances as (

    select
        grouped_by,
        unit,
        totals.model_df,
        totals.residual_df,
        {{ exact_sum('weight * power(mean_polarity - grand_mean, 2)') }} as between_places,
        {{ exact_sum('weight * (1 - 1 / sample_size) * power(standard_deviation, 2)') }}
            as within_places
    from weighted
    inner join totals using (grouped_by, unit)
    where totals.model_df > 0 and totals.residual_df > 0
    group by all

)

select
    *,
    'anova' as family,
    {{ stable_key("grouped_by || unit") }} as test_key,
    between_places / {{ above_zero('within_places') }} * residual_df / model_df as f_statistic,
    between_places / {{ above_zero('between_places + within_places') }} as eta_squared
from variances
