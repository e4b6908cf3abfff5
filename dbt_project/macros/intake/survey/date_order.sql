{# Give each file with dates such as 01/02/2024 its `date_order`. Its own date column decides if
   it can, else the var, else the files with the same header, if they agree. #}
{% macro settle_date_orders(files) %}
    {% if var('date_order') not in [none, 'day', 'month'] %}
        {% do refuse('The var date_order must be day or month: whichever comes first.') %}
    {% endif %}
    {% for file in files %}
        {% do file.update(header=file.columns | map(attribute='name') | list) %}
    {% endfor %}

    {% for file in files if file.example %}
        {% set alike = files | selectattr('header', 'eq', file.header) | selectattr('orders')
            | sum(attribute='orders', start=[]) | unique | list %}
        {% set column = file.columns | selectattr('field', 'eq', 'date') | first %}
        {% set order = (file.orders[0] if file.orders | length == 1)
            or var('date_order')
            or ('month' if column.plain_name in plain_names(month_first_columns()))
            or (alike[0] if alike | length == 1)
            or ('day' if not file.orders and not file.is_ambiguous) %}
        {% if not order %}
            {% do refuse('In %s, the column "%s" %s. Add --date-order day or --date-order month to
                say which comes first (the var date_order, under plain dbt).' % (
                file.name, column.name,
                'has some dates with the day first and some with the month first' if file.orders
                else 'has dates such as %s, and none that tells day from month' % file.example
            )) %}
        {% endif %}
        {% do file.update(date_order=order) %}
    {% endfor %}
{% endmacro %}


{# The orders that some date in the file demands. Only if its first rows have dates of this form
   is the whole column read. #}
{% macro date_evidence(file) %}
    {% set pattern = '^\\W*(?:[A-Za-z]+\\W+)?(\\d\\d?)[-/. ]+(\\d\\d?)[-/. ]+\\d\\d' %}
    {% set dates = select_fields(file, only='date') %}
    {% if not dates or not ask_duckdb(
        "select 1 from (%s limit %d) where regexp_matches(date, '%s') limit 1"
        % (dates, intake_limit('sample_rows'), pattern), file
    ) %}
        {{ return({}) }}
    {% endif %}

    {% set query %}
        select
            list_distinct(list(case
                when first_part between 13 and 31 and second_part <= 12 then 'day'
                when second_part between 13 and 31 and first_part <= 12 then 'month'
            end)) as orders,
            bool_or(first_part != second_part and greatest(first_part, second_part) <= 12)
                as is_ambiguous,
            bool_or(first_part != second_part) as parts_differ,
            arg_max(date, (first_part != second_part, date)) as example
        from (
            select
                date,
                try_cast(regexp_extract(date, '{{ pattern }}', 1) as integer) as first_part,
                try_cast(regexp_extract(date, '{{ pattern }}', 2) as integer) as second_part
            from ({{ dates }})
        )
        where first_part is not null
        having count(*) > 0
    {% endset %}
    {% set found = ask_duckdb(query, file, is_whole=true) %}
    {{ return({
        'orders': found | sum(attribute='orders', start=[]) | unique | list,
        'is_ambiguous': found | map(attribute='is_ambiguous') | max,
        'example': (found | sort(attribute='parts_differ,example') | last).example,
    }) }}
{% endmacro %}
