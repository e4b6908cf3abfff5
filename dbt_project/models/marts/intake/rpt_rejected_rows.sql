with
{% for entity in ['reviews', 'businesses', 'users'] %}
    rejected_{{ entity }} as (

        {{ rejected_rows(ref('base_' ~ entity), ref('input_files')) }}

    ){{ ',' if not loop.last }}
{% endfor %}

{% for entity in ['reviews', 'businesses', 'users'] %}
    select
        entity,
        file,
        position,
        reject_reason as reason,
        raw_content,
        rejected_value
    from rejected_{{ entity }}
    {{ 'union all' if not loop.last }}
{% endfor %}
