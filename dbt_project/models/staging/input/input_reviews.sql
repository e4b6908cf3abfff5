{{ config(materialized='ephemeral') }}

-- noqa: disable=all
{{ read_files(ref('input_files'), 'reviews', [
    'review_id', 'business_id', 'resource_name', 'maps_url', 'user_id', 'date', 'edited_at',
    'collected_at', 'stars', 'scale', 'title', 'text', 'pros', 'cons', 'owner_reply', 'useful',
    'funny', 'cool', 'source', 'site', 'extra_columns',
] + business_fields()) }}
