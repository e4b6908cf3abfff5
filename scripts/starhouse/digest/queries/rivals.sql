with peers as (
    select
        'business' as subject_kind, business_id as owner, peer_id as subject,
        peer_rank, peer_name, leads_on, lags_on
    from rpt_business_peers
    where not is_own_branch
    union all
    select group_kind, group_name, peer_name, peer_rank, peer_name, leads_on, lags_on
    from rpt_group_peers
)

select peer_name as name, rating, year_before, leads_on, lags_on
from peers
inner join month_ratings using (subject_kind, subject)
where subject_kind = getvariable('kind') and owner = getvariable('subject') and rating is not null
order by peer_rank
limit 4
