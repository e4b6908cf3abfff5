select
    actions.subject as business_id,
    place,
    is_clear,
    aspect,
    recent_since,
    review_count,
    complaint_count,
    peer_complaint_share,
    stars_at_stake,
    stars_at_stake_low,
    stars_at_stake_high,
    trend,
    reach,
    quote,
    quote_reviewed_at,
    quote_stars,
    held.review
from advised as actions
left join held on actions.quote_review_id = held.review_id
where subject_kind = 'business'
