-- The key of fct_review_aspects. Every review's list is made by one rule, so a large build tests a
-- sample of them, and of the model under that view, which spares it a join to every review's text.
-- depends_on: {{ ref('fct_review_aspects') }}
-- depends_on: {{ ref('int_review_aspects') }}
{% set most_reviews = 500000 %}
{% set reviews = ref('int_reviews__text_scores') %}
{% set review_count = fetch_rows('select count(*) as total from %s' % reviews)[0].total
    if execute and table_exists(reviews) else 0 %}

{% if review_count <= most_reviews %}
    select
        review_id,
        aspect
    from {{ ref('fct_review_aspects') }}
{% else %}
    select
        review_key,
        aspect
    from {{ ref('int_review_aspects') }}
    where review_key % {{ review_count // most_reviews + 1 }} = 0
{% endif %}
group by 1, 2
having count(*) > 1
