-- The day that best splits each subject's whole history, where that is more than chance.
{{ split_round(ref('int_changes__reviews'), ref('int_subject_members')) }}
