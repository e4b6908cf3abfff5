select
    peers.group_kind,
    peers.group_name,
    peers.peer_name,
    aspects.aspect,
    aspects.recent_since,
    aspects.recent_text_count,
    aspects.recent_complaint_count
from rpt_group_peers as peers
inner join rpt_group_aspects as aspects
    on peers.group_kind = aspects.group_kind and peers.peer_name = aspects.group_name
