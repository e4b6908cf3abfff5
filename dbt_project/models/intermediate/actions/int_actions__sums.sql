-- The sums for regressing a subject's recent stars on its complaints: a row for each aspect, and
-- each pair of aspects, that a review complains of. `place` numbers a subject's aspects from 0.
-- The busiest businesses of each segment are the sample from which its prior is fitted.
{% set sampled_businesses = 300 %}

with members as (

    select * from {{ ref('int_subject_members') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

windows as (

    select * from {{ ref('int_subject_windows') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

mentions as (

    select * from {{ ref('int_review_aspects') }}

),

recent as (

    select
        subject_key,
        reviews.review_key,
        {{ points(known_stars()) }} as points
    from reviews
    inner join members using (business_key)
    inner join windows using (subject_key)
    where reviews.word_count is not null
        and reviews.reviewed_on >= windows.recent_since
        and {{ known_stars() }} is not null

),

totals as (

    select
        subject_key,
        subjects.segment,
        subjects.is_group,
        count(*) as review_count,
        cast(sum(recent.points) as bigint) as point_sum,
        cast(sum(recent.points * recent.points) as bigint) as square_sum
    from recent
    inner join subjects using (subject_key)
    group by all
    having count(*) > 1

),

sampled as (

    select
        *,
        not is_group and row_number() over (
            partition by segment, is_group order by review_count desc, subject_key asc
        ) <= {{ sampled_businesses }} as is_sampled
    from totals

),

complaints as (

    select
        recent.*,
        mentions.aspect
    from recent
    inner join mentions using (review_key)
    where mentions.is_complaint

),

pairs as (

    select
        subject_key,
        complaints.aspect,
        others.aspect as other_aspect,
        count(*) as pair_count,
        cast(sum(complaints.points) as bigint) as pair_points
    from complaints
    inner join complaints as others using (subject_key, review_key)
    where complaints.aspect <= others.aspect
    group by all

)

select
    subject_key,
    sampled.segment,
    sampled.is_sampled,
    sampled.review_count,
    sampled.point_sum,
    sampled.square_sum,
    pairs.aspect,
    dense_rank() over (partition by subject_key order by pairs.aspect) - 1 as place,
    dense_rank() over (partition by subject_key order by pairs.other_aspect) - 1 as other_place,
    pairs.pair_count,
    pairs.pair_points
from pairs
inner join sampled using (subject_key)
