select
    group_kind,
    group_name,
    branch_rank,
    listed.position as business,
    rating_gap,
    standing
from dim_group_members
inner join listed using (business_id)
