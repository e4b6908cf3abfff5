select
    group_kind,
    group_name,
    listed.position as business,
    aspects.aspect,
    aspects.recent_since,
    aspects.recent_text_count,
    aspects.recent_complaint_count,
    aspects.standing
from rpt_business_aspects as aspects
inner join dim_group_members using (business_id)
inner join listed using (business_id)
where aspects.recent_text_count > 0
