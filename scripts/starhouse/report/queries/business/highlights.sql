select
    highlights.business_id,
    kind,
    review_rank,
    reviewed_at,
    stars,
    excerpt,
    held.review
from rpt_business_highlights as highlights
left join held using (review_id)
