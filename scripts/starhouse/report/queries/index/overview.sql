select
    (select bool_or(is_demo) from rpt_input_files) as is_demo,
    (select count(*) from held) as held_count,
    (select count(is_open) from dim_businesses semi join listed using (business_id))
        as known_status_count,
    (select count(*) from grouped) as group_count,
    (select bool_or(group_kind <> 'brand') from grouped) as has_other_groups,
    getvariable('last_whole_month') as last_whole_month,
    sum(review_count) as review_count,
    max(as_of) as as_of,
    max(last_reviewed_at) as last_reviewed_at,
    count(formula_stars) > 0 as has_formula_stars
from fct_business_ratings
