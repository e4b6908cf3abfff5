-- Where the fit starts, and the value one step away that it tries. The var `rating_parameters`
-- fixes a parameter, which is then not tried.
{% set overrides = var('rating_parameters') or {} %}
{# Release 0.1 documented these two, so a var that names them must still be accepted. #}
{% set without_effect = ['experience_weight', 'elite_weight'] %}
{% set accepted = rating_parameters() | list + without_effect %}
{% if overrides is not mapping or overrides | reject('in', accepted) | list %}
    {{ exceptions.raise_compiler_error(
        'The var rating_parameters maps names to numbers, as in {half_life_years: 2}. The names are '
        ~ rating_parameters() | join(', ') ~ '.'
    ) }}
{% endif %}

{% for name, parameter in rating_parameters().items() %}
    {% set start = checked_number(name, overrides.get(name, parameter.default), *parameter.range) %}
    {% set nudged = '%s %s %s' % (start, '*' if parameter.is_ratio else '+', parameter.step) %}
    select
        {{ loop.index }} as position,
        '{{ name }}' as parameter,
        cast({{ parameter.default }} as double) as default_value,
        cast({{ start }} as double) as start_value,
        cast({{ 'null' if name in overrides else nudged }} as double) as nudged_value,
        {{ 'is_ratio' in parameter }} as is_ratio,
        cast({{ parameter.range[0] }} as double) as lowest,
        cast({{ parameter.range[1] }} as double) as highest,
        {{ text_literal(parameter.description) }} as description
    {{ 'union all' if not loop.last }}
{% endfor %}
