-- Welch's test for each pair of places, which does not assume that they are equally spread.
-- Pairs grow with the square of the places, so only the largest places are compared.
{% set fewest_observations = 5 %}
{% set most_places = 60 %}

with places as (

    select
        *,
        {{ above_zero('power(standard_deviation, 2)') }} as spread,
        {{ above_zero('power(standard_deviation, 2)') }} / sample_size as mean_variance
    from {{ ref('int_polarity_groups') }}
    where sample_size >= {{ fewest_observations }}
    qualify
        row_number() over (partition by grouped_by, unit order by sample_size desc, group_name asc)
        <= {{ most_places }}

),

compared as (

    select
        places.grouped_by,
        places.unit,
        places.group_name,
        others.group_name as other_group,
        places.mean_polarity - others.mean_polarity as difference,
        sqrt(places.mean_variance + others.mean_variance) as standard_error,
        sqrt(
            ((places.sample_size - 1) * places.spread + (others.sample_size - 1) * others.spread)
            / (places.sample_size + others.sample_size - 2)
        ) as pooled_deviation,
        power(places.mean_variance + others.mean_variance, 2) / (
            power(places.mean_variance, 2) / (places.sample_size - 1)
            + power(others.mean_variance, 2) / (others.sample_size - 1)
        ) as residual_df
    from places
    inner join places as others using (grouped_by, unit)
    where places.group_name < others.group_name

)

select
    *,
    'pairs by ' || grouped_by || ' and ' || unit as family,
    {{ stable_key("group_name || ' and ' || other_group") }} as test_key,
    1 as model_df,
    power(difference / standard_error, 2) as f_statistic
from compared
