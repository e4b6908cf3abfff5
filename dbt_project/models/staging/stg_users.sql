{{ config(materialized='view') }}

with duplicates as (

    select * from {{ ref('base_users__duplicates') }}

)

select
    users.user_key,
    users.user_id,
    users.review_count,
    users.joined_on,
    users.useful,
    users.funny,
    users.cool,
    users.fans,
    users.average_stars,
    users.compliments,
    users.elite_years
from {{ ref('base_users') }} as users
anti join duplicates on users.rowid = duplicates.row_id
where users.outcome = 'loaded'
