-- Every category, with the positions of all the businesses that list it.
select
    category,
    list(position order by position) as positions
from (
    select business_id, category from dim_business_categories
    union
    select business_id, category from dim_businesses where category <> 'Other'
)
inner join listed using (business_id)
group by category
