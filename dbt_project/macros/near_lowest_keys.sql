{# A relation that holds at least the `row_count` rows with the lowest review keys, optionally of
   each group. Rank or limit it to get just those, without sorting every review. Keys are hashes,
   so counting them by their top 12 bits shows where the sample ends. #}
{% macro near_lowest_keys(relation, row_count, within=none) -%}
    (
        select candidates.*
        from {{ relation }} as candidates
        semi join (
            select key_group, key_range
            from (
                select
                    {{ within or 'true' }} as key_group,
                    review_key >> 51 as key_range,
                    count(*) as key_count
                from {{ relation }}
                group by all
            ) as ranges
            qualify
                sum(key_count) over (partition by key_group order by key_range) - key_count
                < {{ row_count }}
        ) as low_ranges on key_group = {{ within or 'true' }} and key_range = review_key >> 51
    ) as {{ relation }}
{%- endmacro %}
