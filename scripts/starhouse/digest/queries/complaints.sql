-- What the month's reviews complained of most.
select aspect, sum(complaint_count) as complaint_count
from fct_aspect_months
where business_id in (from branches) and month = getvariable('month') and complaint_count > 0
group by aspect
order by complaint_count desc, aspect
limit 4
