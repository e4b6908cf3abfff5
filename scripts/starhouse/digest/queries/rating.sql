select
    month_ratings.*,
    coalesce(businesses.is_provisional, groups.is_provisional) as is_provisional,
    coalesce(businesses.status = 'closed', groups.is_closed) as is_closed
from month_ratings
left join fct_business_ratings as businesses
    on subject_kind = 'business' and subject = businesses.business_id
left join fct_group_ratings as groups
    on subject_kind = groups.group_kind and subject = groups.group_name
where subject_kind = getvariable('kind') and subject = getvariable('subject')
    and month_ratings.rating is not null
