-- Each group's place in the site's list of groups.
select
    group_kind,
    group_name,
    row_number() over (
        order by
            group_kind <> 'brand', group_kind, is_own desc, is_ranked desc,
            round(rating, 9) desc nulls last, group_name
    ) - 1 as position
from fct_group_ratings
