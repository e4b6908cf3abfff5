{# A query with what counts as recent for each `key` of `reviews`: the last year, or as many years as
   it takes to hold enough_texts reviews with text, up to most_years. #}
{% macro recent_windows(reviews, key, as_of) -%}
    {%- set enough_texts = 30 -%}
    {%- set most_years = 3 -%}
    with starts as (

        select
            {% for years in range(1, most_years + 1) %}
                {{ add_months('as_of', -12 * years) }} + 1 as start_{{ years }}{{ ',' if not loop.last }}
            {% endfor %}
        from {{ as_of }}

    ),

    counted as (

        select
            reviews.{{ key }},
            {% for years in range(1, most_years + 1) %}
                starts.start_{{ years }},
                count(case when reviews.reviewed_on >= starts.start_{{ years }} then 1 end)
                    as count_{{ years }},
            {% endfor %}
            count(*) as text_count
        from {{ reviews }} as reviews
        cross join starts
        where reviews.word_count is not null
        group by all

    )

    select
        {{ key }},
        {% for name, column in [('start', 'recent_since'), ('count', 'recent_text_count')] %}
            case
                {% for years in range(1, most_years) %}
                    when count_{{ years }} >= {{ enough_texts }} then {{ name }}_{{ years }}
                {% endfor %}
                else {{ name }}_{{ most_years }}
            end as {{ column }},
        {% endfor %}
        text_count
    from counted
{%- endmacro %}
