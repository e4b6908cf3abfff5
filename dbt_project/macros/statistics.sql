{# The sum of (x - mean of x) * (y - mean of y), from plain sums. #}
{% macro centered_sum(sum_xy, sum_x, sum_y, row_count) -%}
    (cast({{ sum_xy }} as double) - cast({{ sum_x }} as double) * {{ sum_y }} / {{ row_count }})
{%- endmacro %}


{# A variance that is safe to divide by: anything smaller than this is rounding error. #}
{% macro above_zero(variance) -%}
    greatest({{ variance }}, 1e-12)
{%- endmacro %}


{# The chance of a false finding that tests allow. Intervals cover the rest. #}
{% macro significance_level() -%}
    0.05
{%- endmacro %}


{# A number as text, for a sentence. Engines break a tie alike only when rounding to a whole. #}
{% macro decimals(expression, places) -%}
    cast(cast(
        round(({{ expression }}) * 1e{{ places }}) / 1e{{ places }} as decimal(18, {{ places }})
    ) as string)
{%- endmacro %}


{# A share as text, for a sentence. #}
{% macro percent(share) -%}
    {{ decimals('100 * (' ~ share ~ ')', 1) }} || '%'
{%- endmacro %}
