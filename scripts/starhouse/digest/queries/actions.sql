select * from subject_actions
order by is_clear desc, rank, stars_at_stake desc, subject
limit 3
