{# Of several mentions, the one to quote has the highest of these, and one without merit has none.
   A quote loses a point of merit for every 60 days of age, so it speaks of the present if it can.
   The low bits of its key break ties. #}
{% macro quote_preference(mentions, as_of) -%}
    (60 * nullif({{ mentions }}.quote_merit, 0) - {{ days_between(mentions ~ '.reviewed_on', as_of) }})
    * {{ 2 ** 40 }} + {{ mentions }}.review_key % {{ 2 ** 40 }}
{%- endmacro %}
