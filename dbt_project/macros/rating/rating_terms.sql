{# Expressions that several of the rating's models share. #}

{% macro years_between(earlier, later) -%}
    ({{ days_between(earlier, later) }} / 365.25e0)
{%- endmacro %}


{# The share of its weight that a review keeps. The floor keeps it safe to divide by. #}
{% macro fading(fade_rate, years) -%}
    exp(-least({{ fade_rate }} * {{ years }}, 600))
{%- endmacro %}


{% macro within_scale(stars) -%}
    case when {{ stars }} > 5 then 5e0 when {{ stars }} < 1 then 1e0 else {{ stars }} end
{%- endmacro %}


{# The weight of a business's prior, given that of its reviews. Businesses revert toward their
   like, but one with very many reviews is mostly its own evidence. #}
{% macro prior_weight(review_weight) -%}
    (prior_reviews + reversion * {{ review_weight }} / (1 + {{ review_weight }} / 20))
{%- endmacro %}


{# The rating: a weighted mean of the reviews' adjusted stars and the prior. #}
{% macro blend_with_prior(weighted_stars, review_weight) -%}
    {%- set prior = prior_weight(review_weight) -%}
    {{ within_scale(
        '(%s + %s * prior_stars) / (%s + %s)' % (weighted_stars, prior, review_weight, prior)
    ) }}
{%- endmacro %}


{# The variance of a rating, given the parameters' columns. Stars vary less near the scale's ends. #}
{% macro rating_variance(rating, total_weight) -%}
    (({{ rating }} - 1) * (5 - {{ rating }}) + 1)
    * (sampling_variance / {{ total_weight }} + change_variance / sqrt({{ total_weight }}))
{%- endmacro %}


{# Whether a rating is mostly prior, or rests on too few reviews however much they weigh. #}
{% macro is_provisional(prior_share, review_count) -%}
    (round({{ prior_share }}, 6) > 0.5 or {{ review_count }} < 3)
{%- endmacro %}


{# Whether a review keeps enough of its credit to count as a sign of life, or as an outcome. #}
{% macro is_credited(credit) -%}
    ({{ credit }} >= 0.5)
{%- endmacro %}


{# Whether the last review is too old to say anything of the coming year. #}
{% macro is_stale(last_reviewed_on, rated_on) -%}
    ({{ last_reviewed_on }} < {{ add_months(rated_on, -24) }})
{%- endmacro %}


{# Half of a 90% interval. #}
{% macro margin_of_error(variance) -%}
    1.645 * sqrt({{ variance }})
{%- endmacro %}


{# An aggregate: the weighted mean of the values that are not null. #}
{% macro weighted_mean(value, weight) -%}
    {{ exact_sum('%s * (%s)' % (weight, value)) }}
    / nullif({{ exact_sum('case when (%s) is not null then %s end' % (value, weight)) }}, 0)
{%- endmacro %}


{# How far a mean is from everyone's, damped by imagined usual values. #}
{% macro damped_shift(total, count, usual, imagined=1) -%}
    coalesce(({{ total }} - {{ count }} * {{ usual }}) / ({{ count }} + {{ imagined }}), 0)
{%- endmacro %}


{# An aggregate, of terms that are themselves sums over a business's reviews. #}
{% macro sum_of_businesses(total) -%}
    cast(sum({{ summable(total, 9) }}) as double)
{%- endmacro %}
