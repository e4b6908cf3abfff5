with terms as (

    select * from {{ ref('int_aspect_terms') }}

),

business_aspects as (

    select * from {{ ref('int_business_aspects') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

-- Without the built-in terms of languages in which nobody has written.
used_terms as (

    select
        aspect,
        term
    from terms
    where language is null
        or language in (select coalesce(reviews.language, 'en') from reviews)
    group by aspect, term

),

listed as (

    select
        aspect,
        {{ ordered_names('term', '0') }} as terms
    from used_terms
    group by aspect

),

origins as (

    select
        aspect,
        bool_or(origin = 'discovered') and not bool_or(origin = 'built in') as is_discovered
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
    origins.is_discovered,
    listed.terms,
    counted.business_count,
    counted.mention_count,
    counted.complaint_count,
    counted.praise_count
from listed
inner join origins using (aspect)
inner join counted using (aspect)
