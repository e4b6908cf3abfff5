{# Statements that give each rejected row of the table `base` its position, and add the rows that
   the CSV reader set aside. It makes reject_errors only once it has run. #}
{% macro place_rows(base, input_files, entity, has_read_csv) %}
    create or replace temp table unsplit_rows (
        file_number integer, position bigint, error_type string, content string
    );
    {% if has_read_csv %}
        insert into unsplit_rows
        select files.file_number, errors.line, max(errors.error_type), max(errors.csv_line)
        from reject_errors as errors
        inner join reject_scans as scans using (scan_id, file_id)
        inner join {{ input_files }} as files
            on parse_path(scans.file_path) = parse_path(files.path)
        where files.entity = '{{ entity }}'
        group by all;

        drop table reject_errors;
        drop table reject_scans;
    {% endif %}
    {{ number_rejected_rows(base, input_files) }};
    {{ insert_unsplit_rows(base, input_files) }}
{% endmacro %}


{# Numbering rows as they are read would keep DuckDB to one core. They are stored in file order,
   so a rejected row's position follows from its rowid and the rows set aside before it. #}
{% macro number_rejected_rows(base, input_files) %}
    with starts as (
        select file_number, min(rowid) as first_row from {{ base }} group by file_number
    ),

    rejected as (
        select
            base.rowid as row_id,
            file_number,
            base.rowid - starts.first_row + 1 + coalesce(files.header_rows, 0) as position
        from {{ base }} as base
        inner join starts using (file_number)
        inner join {{ input_files }} as files using (file_number)
        where base.outcome = 'rejected'
    ),

    gaps as (
        select file_number, position - rows_aside as rows_before, max(rows_aside) as rows_aside
        from (
            select
                *,
                row_number() over (partition by file_number order by position) as rows_aside
            from unsplit_rows
        )
        group by all
    )

    update {{ base }} as base
    set position = rejected.position + coalesce(gaps.rows_aside, 0)
    from rejected
    asof left join gaps
        on rejected.file_number = gaps.file_number and rejected.position > gaps.rows_before
    where base.rowid = rejected.row_id
{% endmacro %}


{# An unclosed quote swallows the rows after it. Each of those counts as a rejected row too. #}
{% macro insert_unsplit_rows(base, input_files) %}
    insert into {{ base }} by name
    select
        file_number,
        if({{ is_blank('piece') }}, 'blank', 'rejected') as outcome,
        unsplit_rows.position + piece_number - 1 as position,
        case error_type
            when 'MISSING COLUMNS' then 'cut off: too few columns'
            when 'TOO MANY COLUMNS' then 'too many columns'
            when 'INVALID ENCODING' then 'not UTF-8'
            when 'LINE SIZE OVER MAXIMUM' then '{{ too_long_reason() }}'
            else 'cut off, or a quote is not closed'
        end as reject_reason,
        trim(piece, chr(10) || chr(13)) as raw_content
    from unsplit_rows
    inner join {{ input_files }} as files using (file_number)
    cross join unnest(if(
        error_type = 'UNQUOTED VALUE',
        string_split(regexp_replace(
            ltrim(content, chr(10) || chr(13)),
            '\n(' || row_pattern || ')', chr(30) || '\1', 'g'
        ), chr(30)),
        [content]
    )) with ordinality as pieces (piece, piece_number)
{% endmacro %}
