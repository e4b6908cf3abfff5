select * from {{ ref('int_polarity_groups') }}
