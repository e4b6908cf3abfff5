-- Stars run from 1 to 5 and shares from 0 to 1, an interval holds its estimate, and no part is more
-- than its whole. A null breaks no rule, but a NaN does. One query, since each test has a cost.
{% set rules = [
    (ref('fct_business_ratings'), [
        'mean_stars between 1 and 5',
        'rating between 1 and 5',
        'rating between rating_low - 1e-6 and rating_high + 1e-6',
        'prior_share between 0 and 1',
        'discounted_count between 0 and review_count',
        'state_rank between 1 and state_rank_of',
        'city_rank between 1 and city_rank_of',
        'category_rank between 1 and category_rank_of',
    ]),
    (ref('fct_business_months'), [
        'mean_stars between 1 and 5',
        'rating between 1 and 5',
        'low_star_share between 0 and 1',
        'reply_rate between 0 and 1',
    ]),
    (ref('fct_group_ratings'), [
        'round(rating, 6) between 1 and 5',
        'rating between rating_low - 1e-6 and rating_high + 1e-6',
        'group_rank between 1 and group_rank_of',
    ]),
    (ref('dim_aspects'), [
        'complaint_count between 0 and mention_count',
        'praise_count between 0 and mention_count',
    ]),
    (ref('rpt_model_accuracy'), ['accuracy between 0 and 1', 'mse between 0 and 16']),
] %}

-- noqa: disable=all
{% for mart, conditions in rules %}
    select broken_rule from (
        select
            case
                {% for condition in conditions %}
                    when not ({{ condition }}) then '{{ mart.identifier }}: {{ condition }}'
                {% endfor %}
            end as broken_rule
        from {{ mart }}
    ) as judged
    where broken_rule is not null
    {{ 'union all' if not loop.last }}
{% endfor %}
