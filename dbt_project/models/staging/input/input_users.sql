{{ config(materialized='ephemeral') }}

-- noqa: disable=all
{{ read_files(ref('input_files'), 'users', [
    'user_id', 'review_count', 'date', 'useful', 'funny', 'cool', 'fans', 'average_stars',
    'compliments', 'elite',
]) }}
