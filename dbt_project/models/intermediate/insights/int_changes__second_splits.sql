-- The splits of the halves that the first round made.
{{ split_round(
    ref('int_changes__reviews'), ref('int_subject_members'), ref('int_changes__first_splits')
) }}
