select
    business_id,
    group_kind as kind,
    group_name as name,
    branch_rank,
    count(branch_rank) over (partition by group_kind, group_name) as branch_rank_of
from dim_group_members
inner join listed using (business_id)
