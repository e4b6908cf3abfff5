select
    business_id,
    started_on,
    dense_rank() over (partition by business_id order by signal_id) as signal_number,
    signal,
    evidence
from rpt_unusual_activity
