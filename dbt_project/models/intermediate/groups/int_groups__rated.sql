-- A group's rating is the mean of its branches', each by its share. Its trend is likewise the mean
-- of theirs, so that opening or closing a branch is no trend.
{# A shock that hits everyone does not average out over branches. #}
{% set margin = margin_of_error('pooled.variance + pooled.shock_variance') %}

with branches as (

    select * from {{ ref('int_groups__branches') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

pooled as (

    select
        subject_key,
        {{ pooled_rating() }},
        {{ weighted_mean('rating_trend', 'share') }} as rating_trend,
        cast(sum({{ summable('review_weight') }}) as double) as review_weight,
        max(shock_variance) as shock_variance,
        min(prior_weight) as prior_weight,
        bool_and(is_stale) as is_stale,
        count(*) filter (where is_ranked) as ranked_count,
        {{ weighted_mean('case when is_ranked then rating end', 1) }} as branch_mean,
        {{ weighted_mean('case when is_ranked then rating * rating end', 1) }} as branch_square,
        min(rating) filter (where is_ranked) as lowest_rating,
        max(rating) filter (where is_ranked) as highest_rating
    from branches
    group by subject_key

)

select
    subjects.*,
    pooled.rating,
    pooled.variance,
    {{ within_scale('pooled.rating - ' ~ margin) }} as rating_low,
    {{ within_scale('pooled.rating + ' ~ margin) }} as rating_high,
    pooled.rating_trend,
    pooled.is_stale,
    {{ is_provisional(
        'pooled.prior_weight / (pooled.prior_weight + pooled.review_weight)', 'subjects.review_count'
    ) }} as is_provisional,
    case
        when pooled.ranked_count > 1
            then round(sqrt(
                    greatest(pooled.branch_square - power(pooled.branch_mean, 2), 0)
                    * pooled.ranked_count / (pooled.ranked_count - 1)
                ), 6)
    end as branch_spread,
    pooled.lowest_rating,
    pooled.highest_rating
from subjects
left join pooled using (subject_key)
where subjects.is_group
