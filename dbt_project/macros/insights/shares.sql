{# By how many standard errors one share exceeds another. A success and a failure are added to each
   (Agresti and Caffo), so that shares of 0 and 1 keep some doubt. Null with under five trials. #}
{% macro share_gap_z(successes, trials, other_successes, other_trials) -%}
    {%- set share = '((' ~ successes ~ ' + 1) / (' ~ trials ~ ' + 2))' -%}
    {%- set other = '((' ~ other_successes ~ ' + 1) / (' ~ other_trials ~ ' + 2))' -%}
    case when {{ trials }} >= 5 and {{ other_trials }} >= 5 then round(
        ({{ share }} - {{ other }}) / sqrt(
            {{ share }} * (1 - {{ share }}) / ({{ trials }} + 2)
            + {{ other }} * (1 - {{ other }}) / ({{ other_trials }} + 2)
        ), 6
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
