{% materialization table, adapter='sparkfolder', supported_languages=['sql', 'python'] %}
    {{ run_hooks(pre_hooks) }}
    {% if model.language == 'python' %}
        {% call statement('main', language='python') %}{{ compiled_code }}{% endcall %}
    {% else %}
        {% do adapter.store_table(this, sparkfolder_query(), model) %}
    {% endif %}
    {{ run_hooks(post_hooks) }}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{# Other programs read the target's own schema, so its views are written out as Parquet too. #}
{% materialization view, adapter='sparkfolder' %}
    {% set type = 'table' if this.schema == target.schema else 'view' %}
    {% set store = adapter.store_table if type == 'table' else adapter.store_view %}
    {{ run_hooks(pre_hooks) }}
    {% do store(this, sparkfolder_query(), model) %}
    {{ run_hooks(post_hooks) }}
    {{ return({'relations': [this.incorporate(type=type)]}) }}
{% endmaterialization %}


{# dbt-spark's other materializations write to a metastore, where no later run would look. #}
{% materialization incremental, adapter='sparkfolder' %}
    {{ exceptions.raise_compiler_error('On Spark, a model is a table or a view.') }}
{% endmaterialization %}

{% materialization seed, adapter='sparkfolder' %}
    {{ exceptions.raise_compiler_error('On Spark, there are no seeds. Use a model of `values`.') }}
{% endmaterialization %}

{% materialization snapshot, adapter='sparkfolder' %}
    {{ exceptions.raise_compiler_error('On Spark, there are no snapshots.') }}
{% endmaterialization %}


{# The model's query, held to its contract and noted as the run's main statement. #}
{% macro sparkfolder_query() %}
    {% set query = compiled_code %}
    {% if config.meta_get('loads') %}
        {% set query = load_pieces(config.meta_get('loads'), query) %}
    {% endif %}
    {% if config.get('contract').enforced %}
        {% do get_assert_columns_equivalent(query) %}
        {% set query = get_select_subquery(query) %}
    {% endif %}
    {% call noop_statement('main', 'OK') %}{{ query }}{% endcall %}
    {{ return(query) }}
{% endmacro %}
