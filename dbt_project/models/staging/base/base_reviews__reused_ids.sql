-- The rows whose id also stands for another review, as row numbers do from one export to the next.
-- Such an id is set aside. One doubtful id may be an edit or a renaming, but not most of a file's.
{% set reviews = ref('base_reviews__linked') %}

with repeated as (

    select review_key from {{ reviews }}
    where not has_made_id
    group by review_key
    having count(*) > 1

),

versions as (

    select
        reviews.row_id,
        reviews.file_number,
        reviews.review_key,
        reviews.review_id,
        reviews.business_key,
        reviews.user_key,
        lower(reviews.source) as source,
        case when reviews.relative_date is null then reviews.reviewed_at end as reviewed_at,
        md5(coalesce(
            reviews.text, concat_ws('|', reviews.stars, reviews.reviewed_at)
        )) as content
    from {{ reviews }} as reviews
    inner join repeated using (review_key)

),

ids as (

    select
        review_key,
        min(content) != max(content) as contents_differ,
        coalesce(min(reviewed_at) != max(reviewed_at), false) as dates_differ,
        min(business_key) != max(business_key)
        or coalesce(min(user_key) != max(user_key), false)
        or coalesce(min(source) != max(source), false) as parties_differ,
        count(user_key) = 0
        and regexp_extract(min(review_id), '^[^0-9]{0,8}[0-9]{1,6}$', 0) != '' as may_count_rows
    from versions
    group by review_key

),

judged as (

    select
        versions.row_id,
        versions.file_number,
        ids.contents_differ and ids.parties_differ and ids.dates_differ as is_reused,
        ids.contents_differ
        and (ids.parties_differ or (ids.may_count_rows and ids.dates_differ)) as is_doubtful
    from versions
    inner join ids using (review_key)

),

numbered_files as (

    select file_number from judged
    group by file_number
    having count(*) filter (where is_doubtful) >= greatest(2, count(*) / 2)

)

select row_id from judged
where is_reused
union
select reviews.row_id
from {{ reviews }} as reviews
inner join numbered_files using (file_number)
where not reviews.has_made_id
