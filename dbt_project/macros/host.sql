{# Whether Starhouse is a guest in another project's database. A clone, and a project from
   `starhouse init`, use Starhouse's own profile. #}
{% macro is_in_host() %}
    {{ return(target.profile_name != 'starhouse') }}
{% endmacro %}


{# A host's own var named `scale` or `scope` would override ours. So in a host, `scale` is read from
   `starhouse_scale`, or from under `starhouse:` in its vars. YAML files cannot call macros, and
   spell this rule out. #}
{% macro var(name) %}
    {% set defaults = builtins.var('starhouse_defaults') %}
    {% if name not in defaults or not is_in_host() %}
        {{ return(builtins.var(name, *varargs, **kwargs)) }}
    {% endif %}
    {% set scoped = builtins.var('starhouse', {}).get(name, defaults[name]) %}
    {% if scoped is string %}
        {% set scoped = render(scoped) %}
    {% endif %}
    {{ return(builtins.var('starhouse_' ~ name, scoped)) }}
{% endmacro %}


{# dbt would take a host's model of the same name, such as its own stg_reviews, before ours. That is
   meant only by the vars that input_relations reads, and for a model that the host replaces. dbt
   cannot redirect a Python model's refs, so those name no model that a host is likely to have. #}
{% macro ref_in_host() %}
    {% set is_ours = varargs | length == 1 and model.language != 'python'
        and model.name != 'input_relations' and varargs[0] not in var('replaced_models') %}
    {{ return(builtins.ref(*(['starhouse', varargs[0]] if is_ours else varargs), **kwargs)) }}
{% endmacro %}
