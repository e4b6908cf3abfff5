{# Two aggregates of the rows of `weigh_reviews`, which are all that a rating needs of them. #}
{% macro weight_sums() -%}
    cast(sum({{ summable('weight') }}) as double) as review_weight,
    cast(sum({{ summable('weight * adjusted_stars') }}) as double) as weighted_stars
{%- endmacro %}


{# A query with each business's rating in each scenario, from its `weight_sums` and what is known of
   the `businesses`.

   The prior starts from what the reviews' words suggest. Each group in turn then adds what its
   businesses still differ by, damped by a number of imagined businesses that do not differ. #}
{% macro rate_businesses(sums, businesses, scenarios) -%}
    {%- set starting_stars = 3.75 -%}
    {%- set groups = [
        ('scenario', 1), ('segment', 5), ('category', 10), ('state', 30), ('is_branch', 3),
        ('brand', 3),
    ] -%}
    with with_prior_0 as (

        select
            scenarios.*,
            sums.business_key,
            sums.review_weight,
            sums.weighted_stars,
            businesses.segment,
            businesses.category,
            businesses.state,
            businesses.brand is not null as is_branch,
            coalesce(businesses.brand, cast(sums.business_key as string)) as brand,
            sums.review_weight / (sums.review_weight + scenarios.prior_reviews) as reliability,
            coalesce(sums.weighted_stars / nullif(sums.review_weight, 0), 0) as own_stars,
            {{ starting_stars }} + scenarios.lookalike_pull * businesses.lookalike_shift
            + scenarios.length_pull * businesses.extra_length as prior_0
        from {{ sums }} as sums
        inner join {{ scenarios }} as scenarios on sums.scenario = scenarios.scenario
        inner join {{ businesses }} as businesses
            on scenarios.rated_on = businesses.rated_on
                and sums.business_key = businesses.business_key

    ),

    {% for group, imagined in groups %}
        {%- set prior = 'prior_' ~ loop.index0 -%}
        {%- set gap = summable('reliability * (own_stars - %s)' % prior) -%}
        {%- set members = summable('reliability') -%}
        {#- An independent business is a brand of one, and must not be its own prior. -#}
        {%- set others_only = group == 'brand' -%}
        with_prior_{{ loop.index }} as (

            select
                *,
                {{ prior }}
                + cast(sum({{ gap }}) over peers {{ '- ' ~ gap if others_only }} as double)
                / cast(
                    sum({{ members }}) over peers {{ '- ' ~ members if others_only }} + {{ imagined }}
                    as double
                ) as prior_{{ loop.index }}
            from with_{{ prior }}
            window peers as (partition by {{ ['scenario', group] | unique | join(', ') }})

        ),

    {% endfor %}
    with_prior as (

        select
            *,
            {{ within_scale('prior_%d' % groups | length) }} as prior_stars,
            review_weight + {{ prior_weight('review_weight') }} as total_weight
        from with_prior_{{ groups | length }}

    ),

    rated as (

        select
            *,
            {{ blend_with_prior('weighted_stars', 'review_weight') }} as rating
        from with_prior

    )

    select
        scenario,
        rated_on,
        business_key,
        review_weight,
        total_weight,
        prior_reviews,
        reversion,
        prior_stars,
        rating,
        {{ rating_variance('rating', 'total_weight') }} as variance,
        -- A shock to everyone widens a forecast, but not a comparison between businesses.
        variance + shock_variance as forecast_variance
    from rated
{%- endmacro %}
