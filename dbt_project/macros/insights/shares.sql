{# A share with a success and a failure added (Agresti and Caffo), so that 0 and 1 keep some doubt. #}
{% macro adjusted_share(successes, trials) -%}
    (({{ successes }} + 1) / ({{ trials }} + 2))
{%- endmacro %}


{% macro share_variance(successes, trials) -%}
    {%- set share = adjusted_share(successes, trials) -%}
    {{ share }} * (1 - {{ share }}) / ({{ trials }} + 2)
{%- endmacro %}


{# The standard error of the gap between two shares. #}
{% macro share_gap_error(successes, trials, other_successes, other_trials) -%}
    sqrt({{ share_variance(successes, trials) }} + {{ share_variance(other_successes, other_trials) }})
{%- endmacro %}


{# By how many standard errors one share exceeds another. Null with under five trials. #}
{% macro share_gap_z(successes, trials, other_successes, other_trials) -%}
    case when {{ trials }} >= 5 and {{ other_trials }} >= 5 then round(
        ({{ adjusted_share(successes, trials) }} - {{ adjusted_share(other_successes, other_trials) }})
        / {{ share_gap_error(successes, trials, other_successes, other_trials) }}, 6
    ) end
{%- endmacro %}


{# Whether a gap of z standard errors is more than chance. #}
{% macro is_clear(z) -%}
    abs({{ z }}) >= 2
{%- endmacro %}


{# The word for a gap of z standard errors. #}
{% macro standing(z) -%}
    case
        when {{ is_clear(z) }} then if({{ z }} > 0, 'leads', 'lags')
        when {{ z }} is not null then 'level'
    end
{%- endmacro %}


{# How the share of reviews that complain stands against others': lags, leads, level, or too few to
   tell. Null without others. A gap must be more than chance, two points wide, and rest on three
   complaints. Level takes enough reviews that a gap of 20 points would have shown. #}
{% macro complaint_standing(complaints, reviews, other_complaints, other_reviews) -%}
    {%- set z = share_gap_z(complaints, reviews, other_complaints, other_reviews) -%}
    {%- set gap -%}
        round({{ complaints }} / {{ reviews }} - {{ other_complaints }} / {{ other_reviews }}, 6)
    {%- endset -%}
    {%- set error = share_gap_error(complaints, reviews, other_complaints, other_reviews) -%}
    case
        when {{ other_reviews }} is null then null
        when {{ z }} is null then 'too few to tell'
        when {{ is_clear(z) }} and {{ gap }} >= 0.02 and {{ complaints }} >= 3 then 'lags'
        when {{ is_clear(z) }} and {{ gap }} <= -0.02 and {{ other_complaints }} >= 3 then 'leads'
        when least({{ reviews }}, {{ other_reviews }}) >= 10 and round({{ error }}, 6) <= 0.1
            then 'level'
        else 'too few to tell'
    end
{%- endmacro %}
