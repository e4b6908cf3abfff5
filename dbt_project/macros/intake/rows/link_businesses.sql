{# A post-hook. Files may say more or less about one business: January's only its name, February's
   its city too, and a list of businesses its id. Reviews of a business without an id go to a more
   fully described one that agrees in all they say, if there is just one. #}
{% macro link_businesses() %}
    {%- set parts = ['store_code', 'address', 'city', 'state'] -%}
    {%- set review_id = made_review_id('new_id') -%}
    {% call change_rows(key='business_key', values={
        'business_id': 'new_id',
        'business_key': stable_key('new_id'),
        'review_id': 'if(has_made_id, %s, review_id)' % review_id,
        'review_key': 'if(has_made_id, %s, review_key)' % stable_key(review_id),
    }) %}
        with described as (
            select
                business_id,
                bool_and(has_made_id) as has_made_id,
                {%- for part in parts %}
                min({{ part }}) as {{ part }},
                {%- endfor %}
                min(name) as name
            from ({{ comparable_descriptions() }})
            group by business_id
        ),

        businesses as (
            select
                *,
                if(
                    has_made_id,
                    {%- for part in parts %}
                    {{ '+ ' if not loop.first }}cast({{ part }} is not null as integer)
                    {%- endfor %},
                    {{ parts | length + 1 }}
                ) as detail
            from described
            where name is not null
        ),

        vague as (
            select * from businesses
            qualify detail < max(detail) over (partition by name)
        ),

        matches as (
            select vague.business_id as old_id, fuller.business_id as new_id
            from vague
            inner join businesses as fuller
                on vague.name = fuller.name and vague.detail < fuller.detail
            {%- for part in parts %}
                and (vague.{{ part }} is null or vague.{{ part }} = fuller.{{ part }})
            {%- endfor %}
        )

        select {{ stable_key('matches.old_id') }} as changed, min(matches.new_id) as new_id
        from matches
        anti join matches as onward on matches.new_id = onward.old_id
        group by matches.old_id
        having count(*) = 1
    {% endcall %}
{% endmacro %}


{# Each way in which a business is written, in the form in which they are compared. #}
{% macro comparable_descriptions() %}
    {%- set columns = 'business_id, name, full_address, store_code, address, city, state' -%}
    {%- set written -%}
        select {{ columns }} from {{ this }} where outcome = 'loaded' and name is not null
        union
        select {{ columns }} from {{ ref('base_businesses') }}
        where outcome = 'loaded' and exists (select 1 from {{ this }} where name is not null)
    {%- endset -%}
    {% call row_by_row(written) %}
        select
            business_id,
            business_id = {{ made_business_id() }} as has_made_id,
            {{ comparable('name') }} as name,
            {{ comparable('store_code') }} as store_code,
            {{ comparable('coalesce(address, full_address)') }} as address,
            {{ comparable('city') }} as city,
            {{ state_code('state') }} as state
        from given_rows
    {% endcall %}
{% endmacro %}
