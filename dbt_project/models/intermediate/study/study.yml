models:
  - name: int_study_sample
    description: One row per review that the study may use, with its split.
    config: &with_study
      enabled: >-
        {{ (var('study') if target.profile_name == 'starhouse'
            else var('starhouse_study', var('starhouse', {}).get('study', false))) | as_bool }}
  - name: int_study_trials
    description: One row per model that the study fits, with its scores.
    config: *with_study
  - name: int_study_learning_curves
    description: One row per point of a learning curve.
    config: *with_study
