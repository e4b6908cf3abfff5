with terms as (

    select * from {{ ref('int_aspect_terms') }}

),

business_aspects as (

    select * from {{ ref('int_business_aspects') }}

),

listed as (

    select
        aspect,
        false as is_discovered,
        {{ ordered_names('term', '0') }} as terms
    from terms
    group by aspect

),

counted as (

    select
        aspect,
        count(*) as business_count,
        cast(sum(mention_count) as bigint) as mention_count,
        cast(sum(opinion_count - praise_count) as bigint) as complaint_count,
        cast(sum(praise_count) as bigint) as praise_count
    from business_aspects
    group by aspect

)

select
    aspect,
    listed.is_discovered,
    listed.terms,
    counted.business_count,
    counted.mention_count,
    counted.complaint_count,
    counted.praise_count
from listed
inner join counted using (aspect)
