-- Each business's place in the site's list.
select
    business_id,
    row_number() over (order by round(rating, 9) desc nulls last, business_id) - 1 as position
from fct_business_ratings
