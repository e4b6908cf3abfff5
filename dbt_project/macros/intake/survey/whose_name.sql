{# Beside a review, a column called just `name` is as often the reviewer's as the business's. It is
   the business's if the reviewer's has another column, or if it keeps to the business's id. #}
{% macro check_name_is_the_business(file) %}
    {% set read = {} %}
    {% for column in file.columns if column.field %}
        {% do read.update({column.field: column}) %}
    {% endfor %}
    {% set id = read.business_id or read.store_code %}
    {% if read.name and read.name.plain_name == 'name' and 'name' not in chosen_columns('reviews')
        and not (read.user_id and not read.user_id.plain_name.endswith('id'))
        and (not id or names_vary(file, id, read.name)) %}
        {% do refuse('In %s, the column "%s" could name the business or the reviewer. For the
            business, add --column business="%s" (the var columns, under plain dbt). For the
            reviewer, add --column %s.' % (
            file.name, read.name.name, read.name.name,
            'name= and no name' if id else
            'reviewer="%s", and give the file a column that names the business' % read.name.name
        )) %}
    {% endif %}
{% endmacro %}


{# Whether the businesses in a file's first rows have a new name on most of their later reviews. #}
{% macro names_vary(file, id, name) %}
    {% set query %}
        select
            count(distinct (cells[1], lower(cells[2]))) - count(distinct cells[1])
                > (count(*) - count(distinct cells[1])) / 2 as names_vary
        from ({{ read_cells(file, [id, name], false) }} limit {{ intake_limit('sample_rows') }})
        where cells[1] != '' and cells[2] != ''
    {% endset %}
    {{ return(ask_duckdb(query, file)[0].names_vary) }}
{% endmacro %}
