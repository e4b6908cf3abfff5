select
    aspects.business_id,
    aspect,
    mention_count,
    text_count,
    praise_count,
    recent_since,
    recent_text_count,
    recent_complaint_count,
    complaint_share,
    peer_complaint_share,
    standing,
    quote,
    quote_reviewed_at,
    quote_stars,
    held.review
from rpt_business_aspects as aspects
left join held on aspects.quote_review_id = held.review_id
