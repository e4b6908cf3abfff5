-- The themes of which the subject has clearly more complaints than its peers.
select aspect, complaint_share from rpt_business_aspects
where getvariable('kind') = 'business' and business_id = getvariable('subject') and standing = 'lags'
union all
select aspect, complaint_share from rpt_group_aspects
where group_kind = getvariable('kind') and group_name = getvariable('subject') and standing = 'lags'
order by complaint_share desc, aspect
limit 3
