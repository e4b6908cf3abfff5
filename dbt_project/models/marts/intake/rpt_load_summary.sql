-- Each outcome is counted where it is decided, and none as what is left. So a row that some model
-- loses is in no count, and the test no_review_is_lost sees it.
{% set is_study = var('scope') == 'study' %}
{% set or_not_studied = 'or rated_businesses.business_key is null' if is_study else '' %}

with as_of as (

    select * from {{ ref('int_as_of') }}

),

rated_businesses as (

    select * from {{ ref('int_businesses') }}

),

listed as (

    select distinct coalesce(links.business_key, listings.business_key) as business_key
    from {{ ref('base_businesses') }} as listings
    left join {{ ref('base_businesses__links') }} as links
        on listings.business_key = links.written_key
    where listings.outcome = 'loaded'

),

reviews_out_of_scope as (

    select staged.review_key
    from {{ ref('stg_reviews') }} as staged
    cross join as_of
    {% if is_study %}
        left join rated_businesses on staged.business_key = rated_businesses.business_key
    {% endif %}
    where cast(staged.reviewed_at as date) > as_of.as_of {{ or_not_studied }}

),

-- noqa: disable=LT14,RF02
reviews as (

    select
        (select count(*) from {{ ref('int_reviews__in_scope') }}) as rows_loaded,
        (select count(*) from {{ ref('base_reviews__deduplicated') }} where is_duplicate)
            as rows_duplicate,
        (select count(*) from reviews_out_of_scope) as rows_out_of_scope

),

businesses as (

    select
        (select count(*) from listed inner join rated_businesses using (business_key))
            as rows_loaded,
        (select count(*) from {{ ref('base_businesses') }} where outcome = 'loaded')
        - (select count(*) from listed) as rows_duplicate,
        (
            select count(*) from listed
            anti join rated_businesses using (business_key)
            where {{ is_study | lower }}
        ) as rows_out_of_scope

),

users as (

    select
        (
            select count(*) from {{ ref('stg_users') }}
            inner join {{ ref('int_users') }} using (user_key)
        ) as rows_loaded,
        (select count(*) from {{ ref('base_users__duplicates') }}) as rows_duplicate,
        cast(0 as bigint) as rows_out_of_scope

)

{% for entity in ['reviews', 'businesses', 'users'] %}
    select
        '{{ entity }}' as entity,
        judged.rows_read,
        {{ entity }}.rows_loaded,
        judged.rows_rejected,
        {{ entity }}.rows_duplicate,
        {{ entity }}.rows_out_of_scope
    from (
        select
            count(*) filter (where outcome != 'blank') as rows_read,
            count(*) filter (where outcome = 'rejected') as rows_rejected
        from {{ ref('base_' ~ entity) }}
    ) as judged
    cross join {{ entity }}
    {{ 'union all' if not loop.last }}
{% endfor %}
