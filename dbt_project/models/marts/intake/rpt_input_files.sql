with files as (

    select * from {{ ref('input_files') }}

),

row_counts as (

    {% for entity in ['reviews', 'businesses', 'users'] %}
        select
            file_number,
            count(*) as rows_read
        from {{ ref('base_' ~ entity) }}
        where outcome != 'blank'
        group by file_number
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    files.file_number,
    files.file,
    files.entity,
    files.layout,
    coalesce(row_counts.rows_read, 0) as rows_read,
    files.note,
    files.is_demo
from files
left join row_counts using (file_number)
