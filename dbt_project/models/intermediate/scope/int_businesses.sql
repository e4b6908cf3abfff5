-- The businesses that this build rates. Reddy et al. studied the restaurants of the largest
-- categories, in the states where those have enough reviews; `scope: study` keeps only them.
{% if var('scope') not in ['all', 'study'] %}
    {{ exceptions.raise_compiler_error('The var scope must be all or study.') }}
{% endif %}

with businesses as (

    select * from {{ ref('int_businesses__described') }}

),

display_names as (

    select * from {{ ref('int_businesses__display_names') }}

),

brands as (

    select * from {{ ref('int_businesses__branded') }}

),

restaurants as (

    select * from businesses
    where segment = 'Restaurants' and category != segment

),

largest_categories as (

    select category
    from restaurants
    group by category
    order by count(*) desc, category asc
    limit {{ checked_number('study_categories', var('study_categories'), 1, 1000) }}

),

studied as (

    select restaurants.business_key
    from restaurants
    inner join largest_categories using (category)
    where restaurants.state is not null
    qualify sum(restaurants.review_count) over (partition by restaurants.state)
        >= {{ checked_number('study_min_state_reviews', var('study_min_state_reviews'), 0, 10**9) }}

)

select
    businesses.*,
    display_names.display_name,
    brands.brand,
    brands.is_own,
    studied.business_key is not null as in_study_scope
from businesses
inner join display_names on businesses.business_key = display_names.business_key
inner join brands on businesses.business_key = brands.business_key
left join studied on businesses.business_key = studied.business_key
{% if var('scope') == 'study' %}
    where studied.business_key is not null
{% endif %}
