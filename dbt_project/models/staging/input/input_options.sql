-- The vars and the environment, for the survey. A Python model cannot read them when it runs.
{% set data = data_variable() %}
{% set options = {} %}
{% for name in [
    'columns', 'scale', 'date_order', 'business', 'collected', 'encoding', 'file_options', 'table'
] %}
    {% do options.update({name: var(name)}) %}
{% endfor %}
{% set last_survey = this.replace_path(identifier='input_files') %}
{% set loads_demo = execute and flags.WHICH in ['run', 'build', 'retry']
    and not data and not var('survey', '') and not builtins.var.has_var('starhouse_reviews') %}
{% if loads_demo and is_in_host() %}
    {% do refuse('Starhouse has no reviews to read. Set the var starhouse_reviews to a ref or a
        source of them.') %}
{% elif loads_demo and table_exists(last_survey) and not surveyed(last_survey, 'is_added')
    and fetch_rows('select 1 from %s where not is_demo limit 1' % last_survey) %}
    {% do refuse(target.path ~ ' holds real reviews, and the demo is never written over them. Set
        STARHOUSE_DATA to your files, or STARHOUSE_WAREHOUSE to another file.') %}
{% endif %}

select
    {{ text_literal(data) }} as data,
    {{ text_literal(toyaml(options)) }} as options,
    {{ text_literal(var('survey', '')) }} as survey,
    {{ text_literal((target.path | string).partition('?')[0]) }} as warehouse,
    {{ text_literal('' if is_in_host() else this.schema) }} as stored_in,
    {{ text_literal(target.type) }} as adapter
