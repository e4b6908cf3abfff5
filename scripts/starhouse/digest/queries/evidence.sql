-- How much there was to find something to fix in.
select coalesce(sum(text_count), 0) as recent_text_count
from (
    select max(recent_text_count) as text_count from rpt_business_aspects
    where business_id in (from branches)
    group by business_id
)
