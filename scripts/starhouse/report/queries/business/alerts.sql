select
    subject as business_id,
    month,
    signal,
    aspect,
    evidence_since as since,
    evidence_until as until,
    message
from alerted
where subject_kind = 'business'
