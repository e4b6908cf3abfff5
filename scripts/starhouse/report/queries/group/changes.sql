select
    group_kind,
    group_name,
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
from rpt_group_changes
