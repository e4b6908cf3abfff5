{# Of several mentions, the one to quote has the highest of these. A quote loses a point of merit for
   every 90 days of age, so it speaks of the present if it can. The low bits of its key break ties. #}
{% macro quote_preference(mentions, as_of) -%}
    (90 * {{ mentions }}.quote_merit - {{ days_between(mentions ~ '.reviewed_on', as_of) }})
    * {{ 2 ** 40 }} + {{ mentions }}.review_key % {{ 2 ** 40 }}
{%- endmacro %}
