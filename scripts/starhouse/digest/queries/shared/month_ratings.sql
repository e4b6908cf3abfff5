-- Every business's and group's rating at the month's end, and a month and a year before. It is
-- rounded, so that the printed changes add up.
select
    subject_kind,
    subject,
    arg_max(rating, month) as rating,
    arg_max(rating, month) filter (where month < getvariable('month')) as month_before,
    arg_max(rating, month) filter (where month <= getvariable('month') - interval 1 year)
        as year_before,
    max(month) as last_reviewed_in
from (
    select 'business' as subject_kind, business_id as subject, month, round(rating, 2) as rating
    from fct_business_months
    union all
    select group_kind, group_name, month, round(rating, 2) from fct_group_months
)
where month <= getvariable('month')
group by all
