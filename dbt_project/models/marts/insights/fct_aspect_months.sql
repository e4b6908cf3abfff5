-- A view, since it has nearly as many rows as there are mentions.
{{ config(materialized='view') }}

with mentions as (

    select * from {{ ref('int_review_aspects') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

)

select
    businesses.business_id,
    mentions.aspect,
    cast(date_trunc('month', mentions.reviewed_on) as date) as month,
    count(*) as mention_count,
    count(case when mentions.is_complaint then 1 end) as complaint_count,
    count(case when mentions.is_praise then 1 end) as praise_count
from mentions
inner join businesses using (business_key)
where mentions.is_of_no_month is not true
group by all
