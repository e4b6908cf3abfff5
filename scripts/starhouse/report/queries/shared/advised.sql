-- The three things to fix: those that are clear, and then those that may be chance but are large.
select
    *,
    row_number() over (partition by subject_kind, subject order by is_clear desc, rank) as place
from rpt_actions
where is_clear or stars_at_stake >= getvariable('least_possible_stake')
qualify place <= 3
