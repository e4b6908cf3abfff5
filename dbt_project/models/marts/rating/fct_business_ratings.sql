{% set rank_groups = {
    'state': ['state'], 'city': ['state', 'city'], 'category': ['segment', 'category'],
} %}
{% set imagined_usual_businesses = 10 %}

with businesses as (

    select * from {{ ref('int_businesses') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

formula as (

    select * from {{ ref('int_businesses__formula') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

totals as (

    select
        business_key,
        cast(min(reviewed_on) as timestamp) as first_reviewed_at,
        {{ weighted_mean('stars', 1) }} as mean_stars
    from reviews
    group by business_key

),

rated as (

    select
        businesses.*,
        totals.first_reviewed_at,
        totals.mean_stars,
        ratings.rating,
        ratings.rating_low,
        ratings.rating_high,
        ratings.rating_trend,
        ratings.prior_stars,
        ratings.prior_share,
        ratings.is_provisional,
        ratings.is_stale,
        ratings.last_counted_on,
        case
            when ratings.rating is null then null
            when not businesses.is_open then 'closed'
            when ratings.is_stale then 'stale'
            when ratings.is_provisional then 'provisional'
            else 'current'
        end as status,
        ratings.rating_scale,
        ratings.copy_count + ratings.burst_count as discounted_count,
        -- Ranks go by the interval's low end, which a few glowing reviews cannot lift far.
        case
            when
                not ratings.is_provisional
                and {{ is_compared('(businesses.is_open is not false and not ratings.is_stale)') }}
                then round(ratings.rating_low, 6)
        end as ranked_by,
        ratings.rating - sum({{ summable('ratings.rating') }}) over kind
        / nullif(count(ratings.rating) over kind, 0) as above_category
    from totals
    inner join businesses using (business_key)
    left join ratings using (business_key)
    window kind as (partition by businesses.segment, businesses.category)

)

select
    rated.business_id,
    rated.name,
    rated.display_name,
    rated.review_count,
    rated.discounted_count,
    rated.first_reviewed_at,
    rated.last_reviewed_at,
    as_of.as_of,
    rated.mean_stars,
    rated.rating,
    rated.rating_low,
    rated.rating_high,
    rated.rating - rated.mean_stars as rating_change,
    rated.rating_trend,
    {{ within_scale(
        '(rated.rating - sum(%s) over region / (count(rated.rating) over region + %d))'
        % (summable('rated.above_category'), imagined_usual_businesses)
    ) }} as region_adjusted_rating,
    rated.prior_stars,
    rated.prior_share,
    rated.is_provisional,
    rated.is_stale,
    rated.ranked_by is not null as is_ranked,
    rated.status,
    rated.rating_scale,
    case rated.status
        when 'current' then 'The stars to expect from the next year’s reviewers.'
        when 'provisional' then 'Provisional: too few recent reviews to say much, or to rank it.'
        when 'stale'
            then 'Last reviewed in ' || year(rated.last_counted_on)
                || ', so this sums up its past and is no forecast.'
        when 'closed' then 'Closed, so this sums up its past and is no forecast.'
    end
    || case rated.rating_scale
        when 'text' then ' It is read from text, so the scale is the text’s and not the site’s.'
        when 'listed stars' then ' It is read from text, and calibrated to the listed stars.'
        else ''
    end as meaning,
    {% for group, columns in rank_groups.items() %}
        {% set is_known = "!= 'Other'" if group == 'category' else 'is not null' %}
        {% set is_ranked = 'rated.ranked_by is not null and rated.%s %s' % (group, is_known) %}
        {% set partition = 'partition by lower(rated.%s)' % columns | join('), lower(rated.') %}
        cast(case
            when {{ is_ranked }}
                then rank() over ({{ partition }} order by rated.ranked_by desc nulls last)
        end as bigint) as {{ group }}_rank,
        case when {{ is_ranked }} then count(rated.ranked_by) over ({{ partition }}) end
            as {{ group }}_rank_of,
    {% endfor %}
    formula.formula_score,
    formula.formula_stars,
    formula.formula_polarity,
    formula.formula_quality
from rated
cross join as_of
left join formula using (business_key)
window region as (partition by rated.region)
