{# The parts of Reddy et al.'s formula that any as-of date needs. #}

{# 1 for the half-year up to the as-of date, 2 for the one before, and so on. #}
{% macro recency_bucket(reviewed_on, as_of) -%}
    cast(1 + floor({{ days_between(reviewed_on, as_of) }} / 182.625) as integer)
{%- endmacro %}


{# An aggregate: the mean in which a review of the n-th half-year counts as 1 / n. #}
{% macro recency_weighted_mean(value, bucket='recency_bucket') -%}
    {{ exact_sum('(' ~ value ~ ') / ' ~ bucket) }}
    / {{ exact_sum('case when (' ~ value ~ ') is not null then 1e0 / ' ~ bucket ~ ' end') }}
{%- endmacro %}
