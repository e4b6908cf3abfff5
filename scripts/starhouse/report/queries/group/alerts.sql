-- A group's own alerts, and then its branches'.
select
    coalesce(members.group_kind, alerted.subject_kind) as group_kind,
    coalesce(members.group_name, alerted.subject) as group_name,
    members.business_id is not null as is_of_branch,
    members.business_id as business,
    month,
    signal,
    aspect,
    evidence_since as since,
    evidence_until as until,
    message
from alerted
left join dim_group_members as members
    on alerted.subject_kind = 'business' and alerted.subject = members.business_id
