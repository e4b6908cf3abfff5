-- Where its reviews are.
select
    business_id,
    min(review) as first_review,
    max(review) as last_review
from held
group by business_id
