-- The month's alerts for the subject and its branches. Several businesses that make no one group
-- have the alerts of their brands for their own.
select
    *,
    if(
        getvariable('kind') = '',
        subject_kind = 'brand'
        and subject in (select brand from dim_businesses semi join branches using (business_id)),
        subject_kind = getvariable('kind') and subject = getvariable('subject')
    ) as is_own_alert
from rpt_alerts
where month = getvariable('month')
    and (is_own_alert or subject_kind = 'business' and subject in (from branches))
