-- Each alert in a sentence. Slips and rising themes have passed a test. Unusual activity and
-- unanswered reviews are facts, and need none: one unanswered review is enough at a business that
-- usually answers, and two at any other.
{% set months = alert_months() %}
{% set min_unusual_reviews = 3 %}
{% set days_to_reply = 3 %}
{% set usual_reply_rate = 0.8 %}

with trends as (

    select * from {{ ref('int_alerts__raised') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

unusual as (

    select * from {{ ref('rpt_unusual_activity') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

worded as (

    select
        *,
        month_number as tested_month,
        if(span = 1, 'in ', 'in the ' || span || ' months to ') || {{ month_label('month_number') }}
            as period
    from trends

),

replies as (

    select
        business_key,
        count(*) filter (where has_owner_reply) as reply_count,
        count(*) filter (where has_owner_reply and stars <= 2)
        / nullif(count(*) filter (where stars <= 2), 0) as bad_reply_rate
    from reviews
    group by business_key

),

-- Where neither a business nor its sisters ever replied, the data may simply lack replies.
replying as (

    select replies.*
    from replies
    inner join businesses using (business_key)
    qualify sum(replies.reply_count) over (
            partition by coalesce(businesses.brand, businesses.business_id)
        ) > 0

),

unanswered as (

    select
        business_key,
        {{ month_number('reviews.reviewed_on') }} as month_number,
        count(*) as bad_count,
        count(*) filter (
            where reviews.has_owner_reply is not true
            and {{ days_between('reviews.reviewed_on', 'as_of.as_of') }} >= {{ days_to_reply }}
        ) as unanswered_count,
        max(replying.bad_reply_rate) as bad_reply_rate
    from reviews
    inner join replying using (business_key)
    cross join as_of
    where reviews.stars <= 2 and reviews.date_precision != 'year'
    group by all

),

alerts as (

    select
        subject_key,
        alert_month as month_number,
        if(aspect is null, 'slipped', 'rising theme') as signal,
        aspect,
        is_new,
        count_now as review_count,
        {{ month_start('tested_month - span + 1') }} as first_on,
        {{ month_start('tested_month + 1') }} - 1 as last_on,
        case
            when aspect is null
                then ' slipped to ' || {{ decimals('1 + level_now / 25', 1) }} || ' stars over '
                    || count_now || ' reviews ' || period || ', from '
                    || {{ decimals('1 + level_before / 25', 1) }} || ' over the '
                    || count_before || ' before.'
            else ' had complaints about ' || aspect || ' in '
                || {{ decimals('level_now * count_now / 100', 0) }} || ' of ' || count_now
                || ' reviews (' || {{ decimals('level_now', 0) }} || '%) ' || period
                || ', up from ' || {{ decimals('level_before', 0) }} || '% before.'
        end as predicate
    from worded

    union all

    select
        businesses.business_key as subject_key,
        {{ month_number('unusual.ended_on') }} as month_number,
        'unusual activity' as signal,
        null as aspect,
        true as is_new,
        unusual.review_count,
        unusual.started_on as first_on,
        unusual.ended_on as last_on,
        ' had ' || unusual.evidence as predicate
    from unusual
    inner join businesses using (business_id)
    where unusual.review_count >= {{ min_unusual_reviews }}
    qualify row_number() over (
            partition by businesses.business_key, {{ month_number('unusual.ended_on') }}
            order by unusual.review_count desc, unusual.signal_id asc
        ) = 1

    union all

    select
        business_key as subject_key,
        month_number,
        'unanswered' as signal,
        null as aspect,
        true as is_new,
        unanswered_count as review_count,
        {{ month_start('month_number') }} as first_on,
        {{ month_start('month_number + 1') }} - 1 as last_on,
        ' has not answered '
        || if(bad_count = 1, 'its one', unanswered_count || ' of its ' || bad_count)
        || if(bad_count = 1, ' review', ' reviews')
        || ' of one or two stars from ' || {{ month_label('month_number') }} || '.' as predicate
    from unanswered
    where unanswered_count >= if(bad_reply_rate >= {{ usual_reply_rate }}, 1, 2)

)

select
    subjects.subject_kind,
    subjects.subject,
    subjects.subject_name,
    {{ month_start('alerts.month_number') }} as month,
    alerts.signal,
    alerts.aspect,
    alerts.is_new,
    cast(alerts.review_count as bigint) as review_count,
    alerts.first_on as evidence_since,
    least(alerts.last_on, as_of.as_of) as evidence_until,
    subjects.subject_name || alerts.predicate as message
from alerts
inner join subjects using (subject_key)
cross join as_of
where {{ month_number('as_of.as_of') }} - alerts.month_number between 0 and {{ months.shown - 1 }}
