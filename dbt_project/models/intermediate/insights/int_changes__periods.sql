-- The periods into which its splits cut a subject's history, with each branch's reviews in them.
with splits as (

    select * from {{ ref('int_changes__splits') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

reviews as (

    select * from {{ ref('int_changes__reviews') }}
    where is_credited

),

starts as (

    select * from splits

    union all

    select distinct
        subject_key,
        date '0001-01-01' as changed_on,
        null as p_value
    from splits

),

periods as (

    select
        *,
        row_number() over in_time as period_number,
        lead(changed_on, 1, date '9999-12-31') over in_time as next_changed_on
    from starts
    window in_time as (partition by subject_key order by changed_on)

)

select
    subject_key,
    periods.period_number,
    periods.p_value,
    members.business_key,
    min(reviews.reviewed_on) as first_on,
    max(reviews.reviewed_on) as last_on,
    min(reviews.reviewed_on) filter (where reviews.date_precision = 'year') as first_year_on,
    min(reviews.reviewed_on) filter (where reviews.date_precision = 'month') as first_month_on,
    count(*) as review_count,
    count(reviews.word_count) as text_count,
    {{ exact_sum('reviews.known_stars') }} / count(*) as mean_stars,
    greatest(
        {{ exact_sum('pow(reviews.known_stars, 2)') }}
        - pow({{ exact_sum('reviews.known_stars') }}, 2) / count(*),
        0
    ) as squared_deviations
from periods
inner join members using (subject_key)
inner join reviews
    on members.business_key = reviews.business_key
        and periods.changed_on <= reviews.reviewed_on
        and periods.next_changed_on > reviews.reviewed_on
group by all
