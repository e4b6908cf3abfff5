-- The earlier builds, and this one. Only the command compares a build with the last.
{{ config(pre_hook='{{ set_earlier_rows_aside() }}') }}
{% set earlier = earlier_rows() %}
{% set history = handed_history() %}
{% set changes = history.get('changes') or (
    {} if earlier else {'new': 'rows_loaded + rows_out_of_scope', 'edited': 0, 'removed': 0}
) %}

with reviews as (

    select * from {{ ref('rpt_load_summary') }}
    where entity = 'reviews'

),

businesses as (

    select count(*) as business_count from {{ ref('fct_business_ratings') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

)

-- noqa: disable=LT02,RF02
select
    {{ '(select max(build_number) from %s)' % earlier if earlier else 0 }} + 1 as build_number,
    timestamp '{{ run_started_at.strftime("%Y-%m-%d %H:%M:%S") }}' as built_at,
    as_of.as_of,
    {{ text_literal(history.get('action', 'dbt')) }} as action,
    reviews.rows_loaded as review_count,
    businesses.business_count,
    {% for kind in ['new', 'edited', 'removed'] %}
        cast({{ changes.get(kind, 'null') }} as bigint) as {{ kind }}_count
        {{- ',' if not loop.last }}
    {% endfor %}
from reviews
cross join businesses
cross join as_of
{% if earlier %}
    union all
    select * from {{ earlier }}
{% endif %}
