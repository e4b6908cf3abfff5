-- The subject's own alerts.
select signal, aspect, is_new, message
from month_alerts
where is_own_alert
order by signal <> 'slipped', is_new desc, review_count desc, message
limit 5
