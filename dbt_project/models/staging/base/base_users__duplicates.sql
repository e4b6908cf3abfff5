-- Of the listings of one user, the one with most reviews stays. These are the others.
-- noqa: disable=LT02
with users as (

    select
        rowid as row_id,
        *
    from {{ ref('base_users') }}
    where outcome = 'loaded'

),

files as (

    select * from {{ ref('input_files') }}

),

repeated as (

    select user_key from {{ ref('base_users') }}
    where outcome = 'loaded'
    group by user_key
    having count(*) > 1

)

select users.row_id
from users
inner join repeated using (user_key)
inner join files using (file_number)
qualify row_number() over (
    partition by users.user_key
    order by
        users.review_count desc nulls last,
        files.read_at desc,
        users.file_number desc,
        {% for column in [
            'joined_on', 'useful', 'funny', 'cool', 'fans', 'average_stars', 'compliments',
            'elite_years',
        ] %}
            users.{{ column }} nulls last{{ ',' if not loop.last }}
        {% endfor %}
) > 1
