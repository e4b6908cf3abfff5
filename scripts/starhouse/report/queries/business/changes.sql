select
    business_id,
    changed_on,
    before_from,
    after_until,
    date_precision,
    direction,
    shift,
    stars_before,
    stars_after,
    reviews_before,
    reviews_after,
    aspects_moved,
    main_aspect,
    complaint_share_before,
    complaint_share_after
from rpt_business_changes
