-- The branches with an alert, and then those that lag the others today.
with alerted as (
    select
        subject as business_id,
        list(message order by signal <> 'slipped', review_count desc, message)[:2] as messages,
        bool_or(signal <> 'unanswered') as is_trouble
    from month_alerts
    where not is_own_alert
    group by subject
),

lagging as (
    select business_id, rating_gap from dim_group_members
    where group_kind = getvariable('kind') and group_name = getvariable('subject')
        and standing = 'lags'
)

select
    businesses.display_name as name,
    month_ratings.rating,
    coalesce(alerted.messages, []) as messages,
    lagging.rating_gap,
    actions.aspect,
    count(alerted.messages) over () as alerted_count
from alerted
full join lagging using (business_id)
inner join dim_businesses as businesses using (business_id)
left join month_ratings
    on month_ratings.subject_kind = 'business' and month_ratings.subject = business_id
left join rpt_actions as actions
    on actions.subject_kind = 'business' and actions.subject = business_id
        and actions.rank = 1 and actions.is_clear
order by alerted.is_trouble desc nulls last, lagging.rating_gap nulls last, rating, name
limit 5
