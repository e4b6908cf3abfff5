-- Each category's usage, and the segment that it points to. Of several terms in its name the last
-- decides, then the longest: a "Hotel bar" is a bar, and a "Coffee shop" is not just a shop.
with business_categories as (

    select * from {{ ref('int_business_categories') }}

),

restaurant_categories as (

    select * from {{ ref('int_restaurant_categories') }}

),

segment_terms as (

    select * from {{ ref('int_segment_terms') }}

),

usage as (

    select
        category,
        ' ' || lower(category) || ' ' as words,
        count(*) as business_count
    from business_categories
    group by all

),

segments as (

    select distinct segment from segment_terms

),

term_matches as (

    select
        usage.category,
        segment_terms.segment,
        segment_terms.term,
        greatest(
            instr(usage.words, ' ' || segment_terms.term || ' '),
            instr(usage.words, ' ' || segment_terms.term || 's ')
        ) as position
    from usage
    cross join segment_terms

),

deciding_terms as (

    select
        category,
        segment
    from term_matches
    where position > 0
    qualify row_number() over (
            partition by category order by position + length(term) desc, position asc
        ) = 1

)

select
    usage.category,
    usage.business_count,
    coalesce(
        segments.segment,
        case when restaurant_categories.kind is not null then 'Restaurants' end,
        deciding_terms.segment
    ) as segment,
    case
        when segments.segment is not null then 'top level'
        else coalesce(restaurant_categories.kind, 'other')
    end as kind
from usage
left join segments on lower(usage.category) = lower(segments.segment)
left join restaurant_categories on usage.category = restaurant_categories.category
left join deciding_terms on usage.category = deciding_terms.category
