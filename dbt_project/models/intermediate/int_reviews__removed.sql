-- The command finds these, by comparing what it has loaded with what was stored.
-- depends_on: {{ ref('stg_reviews') }}
{{ config(pre_hook='{{ set_earlier_rows_aside() }}') }}
{% set earlier = earlier_rows() %}
{% set columns = {
    'review_id': 'string', 'business_id': 'string', 'user_id': 'string', 'reviewed_at': 'timestamp',
    'stars': 'double', 'text': 'string', 'owner_reply': 'string', 'extra_columns': 'string',
    'removed_at': 'timestamp', 'origin': 'string', 'source': 'string',
} %}

-- noqa: disable=LT02,LT09
select
    {% for name, type in columns.items() %}
        cast({{ name if earlier else 'null' }} as {{ type }}) as {{ name }}
        {{- ',' if not loop.last }}
    {% endfor %}
{{ 'from %s' % earlier if earlier else 'where false' }}
