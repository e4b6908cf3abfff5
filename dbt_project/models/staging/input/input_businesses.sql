{{ config(materialized='ephemeral') }}

-- noqa: disable=all
{{ read_files(
    ref('input_files'), 'businesses', ['business_id', 'resource_name', 'has_ids'] + business_fields()
) }}
