-- The six calendar years up to a business's last review.
select
    business_id,
    aspect,
    month,
    complaint_count
from fct_aspect_months
inner join fct_business_ratings using (business_id)
where complaint_count > 0 and year(month) > year(last_reviewed_at) - 6
