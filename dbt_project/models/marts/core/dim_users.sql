{{ config(materialized='view') }}

with users as (

    select * from {{ ref('int_users') }}

),

listed as (

    select * from {{ ref('stg_users') }}

)

select
    coalesce(listed.user_id, users.unlisted_id) as user_id,
    users.joined_on,
    users.listed_review_count,
    users.average_stars,
    users.fans,
    users.compliments,
    users.elite_years,
    users.elite_share,
    users.useful_per_review,
    users.trust_percentile
from users
left join listed using (user_key)
