-- What this warehouse was built from, so that `starhouse build` alone can refresh it.
-- depends_on: {{ ref('stg_reviews') }}
{% set format_version = 2 %}
{% set given = {} if is_in_host() else invocation_args_dict.get('vars') or {} %}
{% set data = 'dataframe://starhouse_reviews' if builtins.var.has_var('starhouse_reviews')
    else data_variable() %}
{% set options = {} %}
{% for name, value in given.items() if name not in ['sources', 'survey', 'history'] %}
    {% do options.update({name: value}) %}
{% endfor %}

select
    {{ format_version }} as format_version,
    {{ text_literal(env_var('PWD', '')) }} as working_folder,
    {{ text_literal(toyaml(given.get('sources', [data] if data else []))) }} as sources,
    {{ text_literal(toyaml(options, sort_keys=true)) }} as options
