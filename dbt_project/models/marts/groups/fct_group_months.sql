-- A group's month: its reviews, and the mean of the ratings that its branches had at the month's
-- end. A branch keeps the rating of its last month with a review, while its weight fades.
{% set margin = margin_of_error('pooled.variance + pooled.shock_variance') %}

with months as (

    select * from {{ ref('int_business_months') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

scenarios as (

    select * from {{ ref('int_rating_scenarios') }}

),

replies as (

    select
        businesses.business_key,
        replied.month,
        replied.reply_rate * replied.review_count as reply_count
    from {{ ref('fct_business_months') }} as replied
    inner join {{ ref('int_businesses') }} as businesses using (business_id)
    where replied.reply_rate is not null

),

branch_months as (

    select
        members.subject_key,
        months.*,
        round(replies.reply_count) as reply_count,
        lead(months.month, 1, date '9999-12-01') over (
            partition by members.subject_key, business_key order by months.month
        ) as next_month
    from months
    left join replies using (business_key, month)
    inner join members using (business_key)
    where members.is_group

),

totals as (

    select
        subject_key,
        month,
        count(nullif(review_count, 0)) as business_count,
        cast(sum(review_count) as bigint) as review_count,
        {% for measure in ['mean_stars', 'low_star_share'] %}
            round(
                cast(sum({{ summable('star_count * ' ~ measure, 9) }}) as double)
                / nullif(sum(star_count), 0),
                6
            ) as {{ measure }},
        {% endfor %}
        sum(reply_count) as reply_count,
        bool_or(is_partial) as is_partial
    from branch_months
    group by subject_key, month

),

carried as (

    select
        totals.subject_key,
        totals.month,
        branch_months.business_key,
        branch_months.rating,
        branch_months.review_weight * {{ fading(
            'ratings.fade_rate', years_between('branch_months.month', 'totals.month')
        ) }} as weight
    from totals
    inner join branch_months
        on totals.subject_key = branch_months.subject_key
            and totals.month >= branch_months.month and totals.month < branch_months.next_month
    inner join ratings on branch_months.business_key = ratings.business_key
    where branch_months.rating is not null

),

shares as (

    select
        carried.*,
        scenarios.shock_variance,
        {{ weight_share('weight', 'subject_key, month') }} as share,
        {{ rating_variance('rating', '(weight + %s)' % prior_weight('weight')) }} as variance
    from carried
    inner join scenarios on scenarios.scenario = 'now'

),

pooled as (

    select
        subject_key,
        month,
        {{ pooled_rating() }},
        max(shock_variance) as shock_variance
    from shares
    group by subject_key, month

)

select
    subjects.subject_kind as group_kind,
    subjects.subject as group_name,
    month,
    totals.review_count,
    totals.business_count,
    totals.mean_stars,
    totals.low_star_share,
    totals.reply_count / nullif(totals.review_count, 0) as reply_rate,
    round(pooled.rating, 6) as rating,
    round({{ within_scale('pooled.rating - ' ~ margin) }}, 6)
        as rating_low,
    round({{ within_scale('pooled.rating + ' ~ margin) }}, 6)
        as rating_high,
    totals.is_partial
from totals
left join pooled using (subject_key, month)
inner join subjects using (subject_key)
where totals.review_count > 0
