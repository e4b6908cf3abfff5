-- How many of a business's reviews bring up, praise and complain about each aspect that suits it.
-- A business whose segment has no aspects of its own, as when it is unknown, takes those of the
-- segment that its reviews sound most like: each of a segment's aspects counts by how far its share
-- of reviews is above min_share.
{% set min_share = 0.15 %}

with mentions as (

    select * from {{ ref('int_reviews__mentions') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

aspect_segments as (

    select * from {{ ref('int_aspect_segments') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

windows as (

    select * from {{ ref('int_aspects__windows') }}

),

dated as (

    select
        mentions.*,
        {{ days_between('mentions.reviewed_on', 'as_of.as_of') }} < 365 as is_of_last_year,
        mentions.reviewed_on >= windows.recent_since as is_recent
    from mentions
    inner join windows using (business_key)
    cross join as_of

),

mention_counts as (

    select
        business_key,
        aspect,
        count(*) as mention_count,
        count(nullif(tone, 0)) as opinion_count,
        count(case when is_praise then 1 end) as praise_count,
        count(case when is_of_last_year and tone != 0 then 1 end) as last_year_opinion_count,
        count(case when is_of_last_year and is_praise then 1 end) as last_year_praise_count,
        count(case when is_recent and is_praise then 1 end) as recent_praise_count,
        count(case when is_recent and is_complaint then 1 end) as recent_complaint_count
    from dated
    group by all

),

text_counts as (

    select
        business_key,
        count(*) as text_count
    from reviews
    inner join businesses using (business_key)
    where reviews.text_basis != 'base_rate'
        and businesses.segment not in (select known.segment from aspect_segments as known)
    group by business_key

),

likenesses as (

    select
        business_key,
        aspect_segments.segment,
        sum(coalesce(mention_counts.mention_count, 0))
        - {{ min_share }} * count(*) * max(text_counts.text_count) as likeness
    from text_counts
    cross join aspect_segments
    left join mention_counts using (business_key, aspect)
    group by all

),

likest as (

    select * from likenesses
    where likeness > 0
    qualify row_number() over (partition by business_key order by likeness desc, segment asc) = 1

)

select mention_counts.*
from mention_counts
inner join businesses using (business_key)
left join likest using (business_key)
left join aspect_segments as listed
    on mention_counts.aspect = listed.aspect
        and coalesce(likest.segment, businesses.segment) = listed.segment
where listed.aspect is not null
    or mention_counts.aspect not in (select aspect_segments.aspect from aspect_segments)
