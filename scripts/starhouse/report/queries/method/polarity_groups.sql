select
    grouped_by,
    mean_polarity,
    group_name,
    sample_size
from rpt_polarity_groups
where unit = 'review'
qualify row_number() over (partition by grouped_by order by sample_size desc, group_name) <= 60
