{# A query with the weight and adjusted stars of each of `reviews` in each scenario, built up from
   its credit in three steps: recency, text, reviewer. `scenarios` has a name, a rating date and the
   parameters. Both are null for a review with neither stars nor readable text. #}
{% macro weigh_reviews(reviews, scenarios) -%}
    with paced as (

        select
            reviews.*,
            scenarios.scenario,
            {% for name in rating_parameters() -%}
                scenarios.{{ name }},
            {% endfor %}
            -- A busy business can afford to forget sooner: a Kalman filter's steady state.
            sqrt(power(ln(2) / scenarios.half_life_years, 2) + 0.007 * reviews.pace) as fade_rate,
            -- Corrections trade a little bias for less noise, so they give way to many reviews.
            1 / (1 + reviews.pace / 20) as scarcity
        from {{ reviews }} as reviews
        inner join {{ scenarios }} as scenarios on reviews.rated_on = scenarios.rated_on

    ),

    after_recency as (

        select
            *,
            case when base_stars is not null then credit * {{ fading('fade_rate', 'age') }} end
                as recency_weight,
            -- The rating looks to the middle of the coming year.
            base_stars + scarcity * yearly_drift * (age + 0.5) as stars_after_recency
        from paced

    ),

    after_text as (

        select
            *,
            recency_weight * exp(scarcity * length_weight * extra_length) as weight,
            stars_after_recency + scarcity * text_share * text_gap as stars_after_text
        from after_recency

    )

    select
        scenario,
        rated_on,
        is_now,
        business_key,
        review_key,
        reviewed_on,
        stars,
        base_stars,
        credit,
        discount_reason,
        standing_on,
        age,
        fade_rate,
        scarcity * yearly_drift as drift,
        recency_weight,
        stars_after_recency,
        stars_after_text,
        weight,
        stars_after_text + scarcity * harshness_share * harshness as adjusted_stars
    from after_text
{%- endmacro %}
