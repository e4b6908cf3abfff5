-- The valid rows that are duplicates, or whose ids change. Candidates are found on integer keys, so
-- that on clean input no text is read. The view is named each time, or DuckDB would copy its text.
{% set reviews = ref('base_reviews__linked') %}
{% set occasion -%}
    hash(business_key, user_key, case when relative_date is null then reviewed_at end)
{%- endset %}
{% set latest = 'changed_at desc, file_reaches desc, read_at desc' %}
{% set preference -%}
    vagueness, {{ latest }}, lacks_reply, file_number desc, stars nulls last, details
{%- endset %}

with reused_ids as (

    select * from {{ ref('base_reviews__reused_ids') }}

),

repeated_ids as (

    select review_key from {{ reviews }}
    group by review_key
    having count(*) > 1

),

repeated_occasions as (

    select {{ occasion }} as occasion from {{ reviews }}
    group by all
    having count(*) > 1

),

files as (

    select
        file_number,
        max(reviews.reviewed_at) as file_reaches,
        max(surveyed.read_at) as read_at
    from {{ reviews }} as reviews
    inner join {{ ref('input_files') }} as surveyed using (file_number)
    group by file_number

),

-- A log of changes, or an earlier export, still has the review that a later row marks as deleted.
deleted as (

    select reviews.row_id from {{ reviews }} as reviews
    inner join {{ ref('base_reviews') }} as marked on reviews.review_key = marked.review_key
    where
        marked.reject_reason = '{{ marked_as_deleted() }}'
        and not marked.has_made_id
        and (coalesce(marked.business_key = reviews.business_key, true) or reviews.is_linked)
        and not coalesce(reviews.edited_at > marked.edited_at, false)

),

candidate_rows as (

    select row_id from reused_ids
    union
    select row_id from deleted
    union
    select row_id from {{ reviews }}
    where
        is_linked
        or review_key in (select repeated_ids.review_key from repeated_ids)
        or (
            (has_made_id or user_key is not null)
            and {{ occasion }} in (select repeated_occasions.occasion from repeated_occasions)
        )

),

whole_rows as (

    select
        reviews.*,
        files.file_reaches,
        files.read_at,
        reviews.has_made_id or reused_ids.row_id is not null as is_made
    from {{ reviews }} as reviews
    inner join candidate_rows on reviews.row_id = candidate_rows.row_id
    inner join files on reviews.file_number = files.file_number
    left join reused_ids on reviews.row_id = reused_ids.row_id

),

candidates as (

    select
        row_id,
        file_number,
        file_reaches,
        read_at,
        review_id as written_id,
        is_linked,
        is_made,
        business_key,
        business_id,
        user_key,
        reviewed_at,
        stars,
        case when is_made then {{ made_review_id() }} else review_id end as base_id,
        lower(source) as written_source,
        md5(text) as text_key,
        coalesce(edited_at, reviewed_at) as changed_at,
        owner_reply is null as lacks_reply,
        -- "3 days ago" is better than the next export's "a month ago".
        instr('day week month year', date_precision) as vagueness,
        -- Midnight in some time zone stands for a whole day.
        relative_date is null
        and (minute(reviewed_at) % 15 > 0 or second(reviewed_at) > 0) as is_timed,
        -- The last tie-break, so that neither a row's place nor the engine matters.
        md5(concat_ws(
            '|', review_id, business_id, user_id, text, useful, funny, cool, owner_reply,
            extra_columns, {{ business_fields() | join(', ') }}
        )) as details
    from whole_rows

),

-- Within a file, like rows are different reviews unless they have a reviewer, or a text and a time.
-- The second gets its id with "-2", and so on. An overlapping export gets the same ids again.
numbered as (

    select
        *,
        row_number()
            over (partition by file_number, base_id order by stars nulls last, details)
            as occurrence,
        is_made and user_key is null and not (is_timed and text_key is not null) as may_recur,
        case
            when may_recur and occurrence > 1 then base_id || '-' || cast(occurrence as string)
            else base_id
        end as review_id
    from candidates

),

of_each_id as (

    select * from numbered
    where row_id not in (select deleted.row_id from deleted)
    qualify row_number() over (partition by review_id order by {{ preference }}) = 1

),

-- Rows that repeat the reviewer, the time and the text are one review, whatever their ids.
of_each_text as (

    select * from of_each_id
    qualify
        row_number() over (
            partition by business_key, user_key, written_source, reviewed_at, text_key
            order by is_made, {{ preference }}
        ) = 1
        or user_key is null
        or text_key is null

),

-- Without ids, what one reviewer wrote at one moment is one review. The latest file has its edits.
kept as (

    select row_id from of_each_text
    qualify
        rank() over (
            partition by is_made, business_key, user_key, written_source, reviewed_at
            order by {{ latest }}, file_number desc
        ) = 1
        or not (is_made and is_timed and user_key is not null)

)

select
    numbered.row_id,
    {{ stable_key('numbered.review_id') }} as review_key,
    numbered.review_id,
    numbered.business_key,
    numbered.business_id,
    kept.row_id is null as is_duplicate
from numbered
left join kept on numbered.row_id = kept.row_id
where kept.row_id is null or numbered.is_linked or numbered.review_id != numbered.written_id
