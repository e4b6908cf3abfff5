-- The project's models in the marts' schema. An export takes them all, so also a user's own.
{% set models = graph.nodes.values() | selectattr('resource_type', 'eq', 'model') if execute %}
{% set marts = models | selectattr('schema', 'eq', target.schema) %}

select {{ text_literal(tojson(marts | map(attribute='alias') | sort)) }} as names
