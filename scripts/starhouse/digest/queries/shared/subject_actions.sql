-- What the subject should fix or, where it is only several businesses, the first thing for each.
select * from rpt_actions
where (is_clear or stars_at_stake >= getvariable('least_possible_stake')) and if(
    getvariable('kind') = '',
    subject_kind = 'business' and subject in (from branches) and rank = 1,
    subject_kind = getvariable('kind') and subject = getvariable('subject')
)
