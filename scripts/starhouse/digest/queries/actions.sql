select * from subject_actions
order by rank, stars_at_stake desc, subject
limit 3
