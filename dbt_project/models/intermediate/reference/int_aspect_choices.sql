-- What the user has settled about aspects. The var aspect_terms gives an aspect a term, and the var
-- themes gives it a discovered theme. Either may name the aspect `none`, which is no aspect.
{% set added = var('aspect_terms', {}) %}
{% if added is not mapping or added.values() | select('string') | list
    or added.values() | reject('sequence') | list or added.values() | reject | list %}
    {{ exceptions.raise_compiler_error(
        'The var aspect_terms must give each aspect a list, as in {parking: [valet, car park]}.'
    ) }}
{% endif %}
{% set themes = var('themes', {}) %}
{% if themes is not mapping or themes.values() | reject('none') | reject('string') | list %}
    {{ exceptions.raise_compiler_error(
        'The var themes must give each theme a name or none, as in {kids: child care, fan: none}.'
    ) }}
{% endif %}

select
    cast(null as string) as kind,
    cast(null as string) as aspect,
    cast(null as string) as item
where false
{% if added %}
    union all
    select
        'term' as kind,
        aspect,
        item
    from ({{ starhouse.pairs(added, 'aspect', 'item') }}) as added
{% endif %}
{% for theme, name in themes.items() %}
    union all
    select
        'theme' as kind,
        {{ starhouse.text_literal((name or '') | trim or 'none') }} as aspect,
        {{ starhouse.text_literal(theme | string | trim) }} as item
{% endfor %}
