{# The rating's parameters. The fit moves each from its default by a few steps at most, within its
   range. A ratio's step multiplies. docs/rating.md says how the defaults were chosen. #}
{% macro rating_parameters() -%}
    {{ return({
        'half_life_years': {
            'default': 2, 'step': 2, 'is_ratio': true, 'range': [0.1, 100],
            'description': "Years in which a quiet business's review loses half its weight.",
        },
        'yearly_drift': {
            'default': -0.05, 'step': 0.04, 'range': [-1, 1],
            'description': "Stars by which a business's reviews move in a year, as it ages.",
        },
        'text_share': {
            'default': 0.5, 'step': 0.2, 'range': [0, 1],
            'description': "How far a review's stars move toward its text_stars.",
        },
        'length_weight': {
            'default': 0.25, 'step': 0.2, 'range': [-1, 1],
            'description': "The power of a review's length in its weight.",
        },
        'harshness_share': {
            'default': 1, 'step': 0.4, 'range': [0, 2],
            'description': "How much of a reviewer's habit of rating low or high is taken out.",
        },
        'prior_reviews': {
            'default': 2, 'step': 1.7, 'is_ratio': true, 'range': [0.01, 1000],
            'description': 'How many new reviews the prior counts as.',
        },
        'reversion': {
            'default': 0.3, 'step': 0.15, 'range': [0, 2],
            'description': "Weight that the prior gains per unit of the reviews', at first.",
        },
        'lookalike_pull': {
            'default': 5, 'step': 1, 'range': [0, 20],
            'description': 'How far the prior follows businesses described in the same words.',
        },
        'length_pull': {
            'default': 0, 'step': 0.4, 'range': [-2, 2],
            'description': "Stars that the prior gains per unit of the reviews' mean log length.",
        },
        'sampling_variance': {
            'default': 0.4, 'step': 0.08, 'range': [0.02, 2],
            'description': 'The part of the interval that comes from having few reviews.',
        },
        'change_variance': {
            'default': 0.09, 'step': 0.03, 'range': [0.002, 1],
            'description': 'The part of the interval that comes from businesses changing.',
        },
        'shock_variance': {
            'default': 0.04, 'step': 0.02, 'range': [0, 1],
            'description': 'The part of the interval that comes from shocks to everyone.',
        },
    }) }}
{%- endmacro %}


{# Aggregates that turn rows of (parameter, value) into a column for each parameter. #}
{% macro parameter_columns(parameter, value) -%}
    {% for name in rating_parameters() -%}
        max({{ value }}) filter (where {{ parameter }} = '{{ name }}') as {{ name }}
        {{- ',' if not loop.last }}
    {% endfor %}
{%- endmacro %}
