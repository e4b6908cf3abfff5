{# Post-hooks that leave one loaded row per key. They find repeats on the integer key, so that on
   clean input they never read the text. #}

{# Of rows with one key, the first by `preference` stays; then that of the later file by name.
   `preference` may use `files.newest`, the file's greatest value of `newest`. #}
{% macro mark_duplicates(key, preference, newest='0') %}
    {% call change_rows({'outcome': "'duplicate'"}) %}
        with files as (
            select file_number, max({{ newest }}) as newest
            from {{ this }}
            where outcome = 'loaded'
            group by file_number
        ),

        ranked as (
            select
                base.rowid as changed,
                row_number() over (
                    partition by {{ key }}
                    order by {{ preference }}, file_number desc, {{ by_content() }}
                ) as place
            from {{ this }} as base
            inner join files using (file_number)
            where outcome = 'loaded' and {{ key }} in ({{ repeated(key) }})
        )

        select changed from ranked where place > 1
    {% endcall %}
{% endmacro %}


{# The id leaves out the stars where it can, since ids decide what the models train on. #}
{% macro made_review_id(business_id='business_id') -%}
    md5(concat_ws(
        '|', {{ business_id }}, coalesce(user_id, ''), cast(reviewed_at as string),
        coalesce(text, cast(stars as string))
    ))
{%- endmacro %}


{# Identical reviews without ids in one file are different reviews: the second gets its id with
   "-2", and so on. In an overlapping export they get the same ids again. #}
{% macro number_identical_reviews() %}
    {% set numbered_id = "review_id || '-' || cast(occurrence as string)" %}
    {% call change_rows({'review_id': numbered_id, 'review_key': stable_key(numbered_id)}) %}
        with numbered as (
            select
                base.rowid as changed,
                row_number() over (
                    partition by file_number, review_key
                    order by stars nulls last, {{ by_content() }}
                ) as occurrence
            from {{ this }} as base
            where outcome = 'loaded' and has_made_id
                and review_key in ({{ repeated('review_key', 'has_made_id') }})
        )

        select * from numbered where occurrence > 1
    {% endcall %}
{% endmacro %}


{# An id column that counts rows, or names the business, would merge different reviews. Another
   business or reviewer on another date is surely another review. A few lesser clashes may be
   renamings or edits, unless they are all that the files have in common. #}
{% macro check_ids_name_reviews() %}
    {% set query %}
        with repeats as (
            select
                any_value(review_id) as review_id,
                min(reviewed_at) != max(reviewed_at) as dates_differ,
                min(business_key) != max(business_key) or min(user_key) != max(user_key)
                    as parties_differ,
                count(user_key) + count(edited_at) = 0
                    and max(length(review_id)) <= 6
                    and bool_and(translate(review_id, '0123456789', '') = '')
                    and min(hash(text, stars)) != max(hash(text, stars)) as may_count_rows
            from {{ this }}
            where review_key in (select review_key from {{ this }} where outcome = 'duplicate')
                and outcome in ('loaded', 'duplicate')
            group by review_key
        ),

        judged as (
            select *, parties_differ or (may_count_rows and dates_differ) as clashes from repeats
        ),

        counts as (
            select
                count(*) as repeated_ids,
                count(*) filter (where clashes) as ids,
                min(review_id) filter (where clashes) as example,
                bool_or(parties_differ and dates_differ) as surely_clash
            from judged
        )

        select ids, example from counts
        where surely_clash
            or ids > {{ intake_limit('rejected_rows') }}
            or (ids > 2 and ids = repeated_ids)
    {% endset %}
    {% for found in (fetch_rows(query) if execute else []) %}
        {% do refuse('%d review ids, such as %s, each stand for different reviews, as row numbers
            do. Name the right column with --column review_id=COLUMN, or have ids made with
            --column review_id= and no name.' % (found.ids, found.example)) %}
    {% endfor %}
{% endmacro %}


{% macro repeated(key, condition='true') -%}
    select {{ key }} from {{ this }}
    where outcome = 'loaded' and {{ condition }}
    group by {{ key }}
    having count(*) > 1
{%- endmacro %}


{# The last tie-break: every value of the row, so that neither its place nor the engine matters. #}
{% macro by_content() -%}
    {%- set of_the_place = ['file_number', 'rowid', 'piece', 'piece_rows'] -%}
    {%- for column in adapter.get_columns_in_relation(this) if column.name not in of_the_place -%}
        base.{{ column.name }} nulls last{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
