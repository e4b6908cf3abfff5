-- The six calendar years up to a group's last review.
select
    group_kind,
    group_name,
    aspect,
    month,
    sum(complaint_count) as complaint_count
from fct_aspect_months
inner join dim_group_members using (business_id)
inner join fct_group_ratings using (group_kind, group_name)
where complaint_count > 0 and year(month) > year(last_reviewed_at) - 6
group by all
