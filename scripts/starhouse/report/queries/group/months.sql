select
    group_kind,
    group_name,
    month,
    review_count,
    mean_stars,
    rating
from fct_group_months
