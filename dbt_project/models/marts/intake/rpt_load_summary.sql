-- A row that staging keeps is loaded if it reaches the models, and is otherwise out of scope.
with reviews as (

    select
        count(*) as rows_kept,
        count(in_scope.review_key) as rows_loaded
    from {{ ref('stg_reviews') }} as staged
    left join {{ ref('int_reviews__in_scope') }} as in_scope using (review_key)

),

users as (

    select
        count(*) as rows_kept,
        count(in_scope.user_key) as rows_loaded
    from {{ ref('stg_users') }} as staged
    left join {{ ref('int_users') }} as in_scope using (user_key)

),

listed as (

    select distinct coalesce(links.business_key, listings.business_key) as business_key
    from {{ ref('base_businesses') }} as listings
    left join {{ ref('base_businesses__links') }} as links
        on listings.business_key = links.written_key
    where listings.outcome = 'loaded'

),

businesses as (

    select
        count(*) as rows_kept,
        count(in_scope.business_key) as rows_loaded
    from listed
    left join {{ ref('int_businesses') }} as in_scope using (business_key)

)

{% for entity in ['reviews', 'businesses', 'users'] %}
    select
        '{{ entity }}' as entity,
        judged.rows_valid + judged.rows_rejected as rows_read,
        {{ entity }}.rows_loaded,
        judged.rows_rejected,
        judged.rows_valid - {{ entity }}.rows_kept as rows_duplicate,
        {{ entity }}.rows_kept - {{ entity }}.rows_loaded as rows_out_of_scope
    from (
        select
            count(*) filter (where outcome = 'loaded') as rows_valid,
            count(*) filter (where outcome = 'rejected') as rows_rejected
        from {{ ref('base_' ~ entity) }}
    ) as judged
    cross join {{ entity }}
    {{ 'union all' if not loop.last }}
{% endfor %}
