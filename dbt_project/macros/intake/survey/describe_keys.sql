{# A JSON or Parquet file with its columns: the keys of its first records, or of all. #}
{% macro describe_keys(file, known_names, is_whole=false) %}
    {% set keys = find_keys(file, is_whole) %}
    {% set columns = [] %}
    {% for found in keys %}
        {% do columns.append({
            'name': found.key, 'path': [found.key], 'is_nested': found.inner_keys | length > 0,
        }) %}
        {% for key in found.inner_keys[:100] %}
            {% do columns.append({
                'name': found.key ~ '.' ~ key, 'path': [found.key, key], 'parent': found.key,
            }) %}
        {% endfor %}
    {% endfor %}

    {% set wrapper = find_wrapper(keys, known_names) %}
    {% if wrapper and file.format != 'parquet' and not file.wrapper %}
        {% set inner = describe_keys(dict(file, wrapper=json_wrappers()[wrapper]), known_names) %}
        {% set inherited = inner.columns and wrapper.startswith('reviews')
            and inherited_keys(columns, inner.columns) %}
        {{ return(describe_keys(dict(inner, inherited=inherited), known_names)
            if inherited else inner) }}
    {% elif columns %}
        {{ return(dict(file, columns=columns, has_more_records=file.format != 'parquet'
            and keys[0].fills_sample)) }}
    {% elif file.format == 'json_lines' and not file.wrapper
        and not ask_duckdb(
            'select 1 from %s where json_valid(record) limit 1' % read_lines(file), file, true
        ) %}
        {% do refuse(file.name ~ ' is cut off, or is not valid JSON. Export it again, or leave it
            out.') %}
    {% endif %}
    {{ return({'note': 'it is empty'}) }}
{% endmacro %}


{# Each key, with the keys one level inside it, and whether it lists objects. #}
{% macro find_keys(file, is_whole) %}
    {% set query %}
        with records as (
            select {{ 'to_json(cells)' if file.format == 'parquet' else 'record' }} as record
            from ({{ read_records(file) }}) as cells
            {% if not is_whole %}
                limit {{ 1000 if file.format == 'parquet' else intake_limit('sample_rows') }}
            {% endif %}
        ),

        shapes as (
            select
                try(json_keys(record)) as keys,
                try(json_keys(record, '$.*')) as inner_keys,
                if(regexp_matches(record, '\[\s*\{'), list_transform(
                    try(json_extract(record, '$.*')), lambda value: starts_with(value, '[{')
                ), null) as lists_objects,
                sum(count(*)) over () as record_count
            from records
            group by 1, 2, 3
        )

        select
            key,
            list_sort(list_distinct(flatten(list(inner_keys)))) as inner_keys,
            bool_or(lists_objects) as lists_objects,
            any_value(record_count) = {{ intake_limit('sample_rows') }} as fills_sample
        from (
            select
                unnest(keys) as key, unnest(inner_keys) as inner_keys,
                unnest(lists_objects) as lists_objects, record_count
            from shapes
        )
        where key is not null
        group by key
    {% endset %}
    {% set keys = [] %}
    {% for key, found in ask_duckdb(query, file, is_whole) | groupby('key', case_sensitive=true) %}
        {% do keys.append({
            'key': key,
            'inner_keys': set(found | sum(attribute='inner_keys', start=[]))
                | sort(case_sensitive=true),
            'lists_objects': found | selectattr('lists_objects') | list | length > 0,
            'fills_sample': found[0].fills_sample,
        }) %}
    {% endfor %}
    {{ return(keys) }}
{% endmacro %}


{# Keys under which an export or an API's answer lists its records, and the path to those. #}
{% macro json_wrappers() %}
    {{ return({
        'reviews': '$.reviews[*]',
        'reviews_data': '$.reviews_data[*]',
        'locationReviews': '$.locationReviews[*].review',
        'data': '$.data[*]',
        'items': '$.items[*]',
        'records': '$.records[*]',
        'results': '$.results[*]',
    }) }}
{% endmacro %}


{# A list of reviews always counts. Another, such as `items`, may be just a part of a review. #}
{% macro find_wrapper(keys, known_names) %}
    {% set names = plain_names(keys | map(attribute='key') | list) %}
    {% set lists = keys | selectattr('lists_objects') | map(attribute='key') | list %}
    {% for key in json_wrappers() if key in lists
        and ('reviews' in key.lower() or names | select('in', known_names) | list | length < 3) %}
        {{ return(key) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# What reviews listed inside their business take from it, as {new key: the business's key}. #}
{% macro inherited_keys(outer_columns, inner_columns) %}
    {% set business = find_fields(plain_columns(outer_columns), 'businesses', {}) %}
    {% set review = find_fields(plain_columns(inner_columns), 'reviews', {}) %}
    {% set inherited = {} %}
    {% if not review.business_id and (not review.name or review.name[0].plain_name == 'name') %}
        {% for field, columns in business.items() if field == 'name' or field not in review %}
            {% do inherited.update({
                'business_name' if field == 'name' else field: columns[0].path,
            }) %}
        {% endfor %}
    {% endif %}
    {{ return(inherited) }}
{% endmacro %}
