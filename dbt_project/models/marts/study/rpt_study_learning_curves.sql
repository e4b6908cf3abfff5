{{ config(enabled=var('study') in [true, 'true', 'True']) }}

select * from {{ ref('int_study_learning_curves') }}
