with files as (

    select * from {{ ref('input_files') }}

),

listed as (

    select
        file_number,
        file,
        entity,
        {{ explode('header') }} as item
    from files

)

-- noqa: disable=RF01,RF03
select
    file_number,
    file,
    entity,
    item.number as column_number,
    item.name as column_name,
    item.read_as,
    item.is_unread_prose
from listed
