{# An aggregate: the names that are not null, joined by commas, from the highest score down. #}
{% macro ordered_names(name, score) -%}
    {{ return(adapter.dispatch('ordered_names', 'starhouse')(name, score)) }}
{%- endmacro %}

{% macro duckdb__ordered_names(name, score) -%}
    array_to_string(list_transform(
        list_sort(list((-({{ score }}), {{ name }})) filter (where {{ name }} is not null)),
        lambda pair: pair[2]
    ), ', ')
{%- endmacro %}

{% macro spark__ordered_names(name, score) -%}
    nullif(array_join(sort_array(
        collect_list(struct(-({{ score }}), {{ name }} as name)) filter (where {{ name }} is not null)
    ).name, ', '), '')
{%- endmacro %}
