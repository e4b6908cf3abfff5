select
    group_kind,
    group_name,
    aspect,
    mention_count,
    text_count,
    praise_count,
    recent_since,
    recent_text_count,
    recent_complaint_count,
    complaint_share,
    peer_complaint_share,
    standing
from rpt_group_aspects
