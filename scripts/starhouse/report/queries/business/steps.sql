-- A step is the difference of two rounded levels, so that the printed figures add up.
select
    business_id,
    step_number,
    step,
    round(stars_after, 2)
    - lag(round(stars_after, 2)) over (partition by business_id order by step_number) as change,
    round(stars_after, 2) as stars_after,
    reason
from rpt_rating_steps
