-- The alerts of the last whole month and since. Of one that lasts, only the latest.
select * from rpt_alerts
where month >= getvariable('last_whole_month')
qualify row_number() over (partition by subject_kind, subject, signal, aspect order by month desc)
    = 1 or signal in ('unanswered', 'unusual activity')
