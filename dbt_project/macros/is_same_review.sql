{# The condition that joins a few chosen rows to `reviews`, for their text. The range adds nothing
   to the result. Asked for one business, DuckDB then decompresses ten times less text than it does
   with the key alone, or with a second equality. #}
{% macro is_same_review(chosen) -%}
    {{ chosen }}.review_key = reviews.review_key
    and reviews.business_key between {{ chosen }}.business_key and {{ chosen }}.business_key
{%- endmacro %}
