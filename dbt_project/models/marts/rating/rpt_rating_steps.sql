{{ config(materialized='view') }}
{% set steps = {
    'plain mean': 'plain_mean',
    'copies and bursts': 'after_discount',
    'recency': 'after_recency',
    'text': 'after_text',
    'reviewers': 'after_reviewers',
    'few reviews': 'rating',
} %}
{% set noticeable = 0.02 %}

with ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

reasons as (

    select
        *,
        case
            when star_count > 0 then 'Every review counts alike.'
            else 'No stars were given; the text stands in.'
        end as plain_mean_reason,
        coalesce(nullif(concat_ws(
            ' ',
            case
                when copy_count = 1 then 'One review repeats an earlier text, and does not count.'
                when copy_count > 1
                    then copy_count || ' reviews repeat an earlier text, and do not count.'
            end,
            case
                when burst_count = 1 then 'One review came in a burst, and counts as '
                when burst_count > 1
                    then burst_count || ' reviews came far faster than usual, and count as '
            end || {{ decimals('burst_credit', 1) }} || '.'
        ), ''), 'It has no copies, and no bursts.') as after_discount_reason,
        case
            when recent_mean - after_discount > {{ noticeable }} then 'Newer reviews are higher'
            when after_discount - recent_mean > {{ noticeable }} then 'Newer reviews are lower'
            else 'Newer reviews are no different'
        end
        || case
            when after_recency - recent_mean > {{ noticeable }}
                then '; ratings tend to rise in time.'
            when recent_mean - after_recency > {{ noticeable }}
                then '; ratings tend to slip in time.'
            else '.'
        end as after_recency_reason,
        case
            when after_text - after_recency > {{ noticeable }}
                then 'Its words are warmer than its stars, or its longer reviews are higher.'
            when after_recency - after_text > {{ noticeable }}
                then 'Its words are cooler than its stars, or its longer reviews are lower.'
            else 'What its reviews say changes little.'
        end as after_text_reason,
        case
            when after_reviewers - after_text > {{ noticeable }}
                then 'Its reviewers tend to be harsh elsewhere.'
            when after_text - after_reviewers > {{ noticeable }}
                then 'Its reviewers tend to be generous elsewhere.'
            else 'Its reviewers are not known to be harsh or generous.'
        end as after_reviewers_reason,
        'Similar businesses, at ' || {{ decimals('prior_stars', 1) }} || ' stars, count for '
        || {{ percent('prior_share') }} || '.' as rating_reason
    from ratings

),

steps as (

    {% for step, stars in steps.items() %}
        select
            business_key,
            {{ loop.index0 }} as step_number,
            '{{ step }}' as step,
            {{ stars }} - {{ 'null' if loop.first else loop.previtem[1] }} as change,
            {{ stars }} as stars_after,
            {{ stars }}_reason as reason
        from reasons
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    businesses.business_id,
    steps.step_number,
    steps.step,
    steps.change,
    steps.stars_after,
    steps.reason
from steps
inner join businesses using (business_key)
