{# The columns of a base table that account for a row, given its `reject_reason` and
   `rejected_value`. Blank rows are kept, uncounted, since they hold the later ones in position. #}
{% macro row_outcome(input_files) -%}
    file_number,
    {{ file_key(input_files) }} as file_key,
    piece,
    case
        when record is null or {{ is_blank('record') }} then 'blank'
        when coalesce(fault, reject_reason) is not null then 'rejected'
        else 'loaded'
    end as outcome,
    cast(null as bigint) as unsplit_line,
    coalesce(fault, reject_reason) as reject_reason,
    if(fault is null, rejected_value, null) as rejected_value,
    if(coalesce(fault, reject_reason) != '{{ marked_as_deleted() }}', record, null) as raw_content
{%- endmacro %}


{# The reason for a row that its loader says was deleted at the source. Any number may be. #}
{% macro marked_as_deleted() -%}
    marked as deleted
{%- endmacro %}


{% macro is_blank(row) -%}
    regexp_matches({{ row }}, '^[\s,;|]*$')
{%- endmacro %}


{# DuckDB's CSV reader sets aside the rows that it cannot split, in tables that last only as long as
   its connection. An unclosed quote swallows the rows after it, and each counts as rejected. #}
{% macro insert_unsplit_rows(base, files, piece, too_long) %}
    insert into {{ base }} by name
    with unsplit as (
        select
            file_number, row_pattern, errors.line,
            max(errors.error_type) as error_type, max(errors.csv_line) as content
        from starhouse_unsplit_rows as errors
        inner join starhouse_unsplit_files as scans using (scan_id, file_id)
        inner join ({{ files }}) as files on parse_path(scans.file_path) = parse_path(files.path)
        group by all
    )

    select
        file_number,
        {{ piece }} as piece,
        if({{ is_blank('swallowed') }}, 'blank', 'rejected') as outcome,
        line as unsplit_line,
        case error_type
            when 'MISSING COLUMNS' then 'cut off: too few columns'
            when 'TOO MANY COLUMNS' then 'too many columns'
            when 'INVALID ENCODING' then 'not UTF-8'
            when 'LINE SIZE OVER MAXIMUM' then '{{ too_long }}'
            else 'cut off, or a quote is not closed'
        end as reject_reason,
        trim(swallowed, chr(10) || chr(13)) as raw_content
    from unsplit
    cross join unnest(if(
        error_type = 'UNQUOTED VALUE',
        string_split(regexp_replace(
            ltrim(content, chr(10) || chr(13)), '\n(' || row_pattern || ')', chr(30) || '\1', 'g'
        ), chr(30)),
        [content]
    )) as rows_inside (swallowed);

    drop table starhouse_unsplit_rows;
    drop table starhouse_unsplit_files
{% endmacro %}


{# A base table's rejected rows, each with its position in its file. Numbering rows as they are read
   would keep DuckDB to one core. They are stored in order, so a position follows from the rowid,
   the lines that were set aside before it and, on Spark, the rows of earlier pieces. #}
{% macro rejected_rows(base, input_files) -%}
    with rejected as (
        select
            rowid as row_id, file_number, piece, unsplit_line, outcome,
            reject_reason, rejected_value, raw_content
        from {{ base }}
        where outcome = 'rejected' or unsplit_line is not null
    ),

    pieces as (
        select
            file_number,
            piece,
            min(rowid) as first_row,
            count(*) - count(unsplit_line) + count(distinct unsplit_line) as row_count
        from {{ base }}
        where file_number in (select rejected.file_number from rejected)
        group by file_number, piece
    ),

    starts as (
        select
            pieces.*,
            files.file,
            files.entity,
            files.header_rows,
            sum(pieces.row_count) over (partition by pieces.file_number order by pieces.piece)
            - pieces.row_count as rows_before
        from pieces
        inner join {{ input_files }} as files on pieces.file_number = files.file_number
    ),

    ordered as (
        select
            *,
            dense_rank() over (partition by file_number, piece order by unsplit_line nulls last)
                as lines_aside,
            coalesce(unsplit_line - lines_aside + 0.5, row_id - first_row + 1 + header_rows)
                as split_rows
        from rejected
        inner join starts using (file_number, piece)
    ),

    placed as (
        select
            *,
            max(case when unsplit_line is not null then lines_aside else 0 end)
                over (partition by file_number, piece order by split_rows) as aside_before
        from ordered
    )

    select
        file_number,
        file,
        entity,
        cast(rows_before + coalesce(unsplit_line, split_rows + aside_before) as bigint) as position,
        reject_reason,
        rejected_value,
        raw_content
    from placed
    where outcome = 'rejected'
{%- endmacro %}


{# A post-hook that stops the build if a file has too many rejected rows. On DuckDB that undoes the
   load. Rows that only lack something are no sign of a misread file, so more of them may go. #}
{% macro check_rejected_rows(input_files, needs_rows=false) %}
    {% set lacking = "('no business', 'no date', 'neither stars nor text')" %}
    {% set allowed = checked_number('max_rejected', var('max_rejected'), 0, 1) %}
    {% set counts %}
        select
            file_number,
            count(*) filter (where outcome = 'loaded') as loaded,
            count(*) filter (where outcome != 'blank') as total,
            count(*) filter (where outcome = 'rejected') as rejected,
            count(*) filter (where outcome = 'rejected' and reject_reason in {{ lacking }}) as lacking
        from {{ this }}
        where reject_reason is distinct from '{{ marked_as_deleted() }}'
        group by file_number
    {% endset %}
    {% set files = fetch_rows(counts) | sort(attribute='file_number') if execute else [] %}
    {% set has_none = execute and needs_rows and not files | sum(attribute='loaded') %}
    {% set kept = surveyed(input_files, 'kept_rows is not null') | map(attribute='file_number') | list %}
    {% for file in files if file.rejected and file.file_number not in kept %}
        {% set is_unreadable = file.rejected - file.lacking > [10, allowed | float * file.total] | max %}
        {% if has_none or is_unreadable
            or file.lacking > [10, 0.2 * file.total, allowed | float * file.total] | max %}
            {% do refuse_file(input_files, file, 'reject_reason not in ' ~ lacking if is_unreadable else 'true') %}
        {% endif %}
    {% endfor %}
    {% if has_none %}
        {% do refuse('The review files are empty below their headers. Export them again.') %}
    {% endif %}
{% endmacro %}


{% macro refuse_file(input_files, file, condition) %}
    {% set query %}
        select
            file, reject_reason as reason, min(position) as position,
            left(min_by(coalesce(rejected_value, raw_content), position), 120) as content
        from ({{ rejected_rows(this, input_files) }})
        where file_number = {{ file.file_number }} and {{ condition }}
            and reject_reason != '{{ marked_as_deleted() }}'
        group by file, reject_reason
        order by count(*) desc, reason
        limit 1
    {% endset %}
    {% set found = fetch_rows(query)[0] %}
    {% set fixes = {
        'stars off the scale': 'If the best rating is 10, add --scale 10 (the var scale).',
        'not UTF-8': 'Save it as UTF-8, or give its --encoding.',
        'relative date': 'Say from when it counts, with --collected.',
    } %}
    {% do refuse('%d of the %d rows of %s were rejected, which is too many. The commonest reason is
        "%s", first at row %d: %s ... %s%s' % (
        file.rejected, file.total, found.file, found.reason, found.position, found.content,
        fixes[found.reason] or 'Mend those rows, or pick other columns with --column.',
        ' To go on without them, add --max-rejected %g (the var max_rejected).'
        % (file.rejected / file.total) | round(2, 'ceil') if file.loaded else ''
    )) %}
{% endmacro %}
