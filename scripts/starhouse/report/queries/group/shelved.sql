-- Where its branches' reviews are.
select
    group_kind,
    group_name,
    min(review) as first_review,
    max(review) as last_review
from held
inner join dim_group_members using (business_id)
group by group_kind, group_name, business_id
