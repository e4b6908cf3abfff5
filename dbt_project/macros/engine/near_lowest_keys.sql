{# A relation that holds at least the `row_count` rows with the lowest review keys, optionally of
   each group. Rank or limit it to get just those. #}
{% macro near_lowest_keys(relation, row_count, within=none) -%}
    {{ return(adapter.dispatch('near_lowest_keys', 'starhouse')(relation, row_count, within)) }}
{%- endmacro %}

{% macro duckdb__near_lowest_keys(relation, row_count, within) -%}
    {{ relation }}
{%- endmacro %}

{# Spark sends every task's lowest rows to one task, which for a large sample is nearly all rows.
   Keys are hashes, so counting them by their top 16 bits shows where the sample ends. #}
{% macro spark__near_lowest_keys(relation, row_count, within) -%}
    (
        select candidates.*
        from {{ relation }} as candidates
        left semi join (
            select key_group, key_range
            from (
                select
                    {{ within or 0 }} as key_group,
                    shiftright(review_key, 47) as key_range,
                    count(*) as key_count
                from {{ relation }}
                group by all
            )
            qualify
                sum(key_count) over (partition by key_group order by key_range) - key_count
                < {{ row_count }}
        ) on key_group = {{ within or 0 }} and key_range = shiftright(review_key, 47)
    ) as {{ relation }}
{%- endmacro %}
