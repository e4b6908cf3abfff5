-- The days on which a subject's stars changed by more than chance, in three rounds of splitting.
with first_splits as (

    select * from {{ ref('int_changes__first_splits') }}

),

second_splits as (

    select * from {{ ref('int_changes__second_splits') }}

),

third_splits as (

    {{ split_round(ref('int_changes__reviews'), ref('int_subject_members'), 'second_splits') }}

)

{% for splits in ['first_splits', 'second_splits', 'third_splits'] %}
    select
        subject_key,
        changed_on,
        p_value
    from {{ splits }}
    {{ 'union all' if not loop.last }}
{% endfor %}
