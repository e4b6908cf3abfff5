{# A post-hook that completes a base table's account of rejected rows, and stops the build if
   there are too many. On DuckDB that undoes the load. #}
{% macro account_for_rejects(entity) %}
    {% if execute %}
        {% do place_rejected_rows(entity) %}
        {% do check_rejected_share() %}
        {% if entity == 'reviews' %}{% do check_any_review_loaded() %}{% endif %}
    {% endif %}
{% endmacro %}


{% macro too_long_reason() -%}
    longer than {{ intake_limit('record_bytes') // 1000000 }} MB
{%- endmacro %}


{% macro check_rejected_share() %}
    {% do refuse_rejects("rejected > greatest(%s, %s * total)" % (
        intake_limit('rejected_rows'), intake_limit('rejected_share')
    )) %}
{% endmacro %}


{% macro check_any_review_loaded() %}
    {% if not fetch_rows("select 1 from %s where outcome = 'loaded' limit 1" % this) %}
        {% do refuse_rejects('true') %}
        {% do refuse('The review files are empty below their headers. Export them again.') %}
    {% endif %}
{% endmacro %}


{# Stop at the first file whose counts `rejected` and `total` meet a condition. #}
{% macro refuse_rejects(condition) %}
    {% set query %}
        with counts as (
            select
                file_number,
                count(*) filter (where outcome = 'rejected') as rejected,
                count(*) filter (where outcome != 'blank') as total
            from {{ this }}
            group by file_number
        )

        select
            files.file, rejected, total, reject_reason as reason,
            min(position) as position, left(min_by(raw_content, position), 120) as content
        from {{ this }}
        inner join counts using (file_number)
        inner join {{ source('input', 'files') }} as files using (file_number)
        where outcome = 'rejected' and {{ condition }}
        group by files.file, rejected, total, reject_reason
        order by files.file, count(*) desc, reason
        limit 1
    {% endset %}
    {% set fixes = {
        'stars off the scale': 'If the best rating is 10, add --scale 10 (the var scale).',
        'not UTF-8': 'Save it as UTF-8, or give its --encoding to `starhouse build`.',
    } %}
    {% for found in fetch_rows(query) %}
        {% do refuse('%d of the %d rows of %s were rejected, which is too many. The commonest reason
            is "%s", first at row %d: %s ... %s' % (
            found.rejected, found.total, found.file, found.reason, found.position, found.content,
            fixes[found.reason] or 'Mend or remove those rows, or pick other columns with --column.'
        )) %}
    {% endfor %}
{% endmacro %}
