-- What was known of each business on each date on which it is rated. Reviews count by their credit.
{% set measures = {
    'log_length': 'log_length',
    'text_gap': 'text_stars - stars',
    'lookalike': 'lookalike_shift',
} %}

with reviews as (

    select * from {{ ref('int_reviews__credited') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

typical as (

    select * from {{ ref('int_businesses__typical') }}

),

sums as (

    select
        rated_on,
        is_now,
        business_key,
        {% for name, measure in measures.items() %}
            {{ exact_sum('case when %s is not null then credit else 0 end' % measure) }}
                as {{ name }}_count,
            {{ exact_sum('credit * (%s)' % measure) }} as {{ name }}_sum,
        {% endfor %}
        count(stars) as star_count,
        count(text_stars) filter (where stars is null) as starless_count,
        {{ exact_sum('case when stars is null then text_stars end') }} as starless_sum,
        coalesce(
            max(reviewed_on) filter (
                where {{ is_credited('credit') }} and coalesce(stars, text_stars) is not null
            ),
            min(reviewed_on)
        ) as last_counted_on,
        -- About a year's reviews, at the recent rate.
        {{ exact_sum('credit * ' ~ fading(1, years_between('reviewed_on', 'rated_on'))) }} as pace
    from reviews
    group by rated_on, is_now, business_key

),

described as (

    select
        sums.*,
        {% for name in measures %}
            cast(sum({{ summable('sums.%s_sum' % name, 9) }}) over that_day as double) / nullif(
                cast(sum({{ summable('sums.%s_count' % name, 9) }}) over that_day as double), 0
            ) as usual_{{ name }},
        {% endfor %}
        businesses.segment,
        businesses.category,
        businesses.state,
        businesses.brand,
        {{ is_stale('sums.last_counted_on', 'sums.rated_on') }} as is_stale,
        -- Listed stars and closure are as of the export, so past dates do not know them.
        sums.is_now and businesses.is_open is false as is_closed,
        sums.starless_count > sums.star_count as is_starless,
        case when sums.is_now and is_starless then businesses.listed_stars end as listed_stars
    from sums
    inner join businesses using (business_key)
    window that_day as (partition by sums.rated_on)

),

-- The line on which text stars rise with listed ones, among businesses that mostly lack stars. Its
-- slope is shrunk toward 1, with the weight of twenty reviews listed a star from the mean.
text_scale as (

    select
        {{ sum_of_businesses('starless_count') }} as review_count,
        {{ sum_of_businesses('starless_count * listed_stars') }} / review_count as listed_mean,
        {{ sum_of_businesses('starless_sum') }} / review_count as text_mean,
        greatest(
            (
                {{ sum_of_businesses('starless_sum * listed_stars') }}
                - review_count * listed_mean * text_mean + 20
            ) / (
                {{ sum_of_businesses('starless_count * listed_stars * listed_stars') }}
                - review_count * listed_mean * listed_mean + 20
            ),
            0.5
        ) as slope
    from described
    where listed_stars is not null

)

select
    rated_on,
    described.is_now,
    business_key,
    described.segment,
    described.category,
    described.state,
    described.brand,
    described.last_counted_on,
    described.is_stale,
    -- Time stops for a closed or stale business, which would otherwise fade into its prior.
    case
        when described.is_closed or described.is_stale then described.last_counted_on + 1
        else rated_on
    end as standing_on,
    described.pace * exp(least({{ years_between('standing_on', 'rated_on') }}, 20)) as pace,
    typical.typical_stars,
    described.usual_log_length,
    {{ damped_shift('log_length_sum', 'log_length_count', 'usual_log_length') }} as extra_length,
    described.usual_text_gap,
    {{ damped_shift('lookalike_sum', 'lookalike_count', 'usual_lookalike', 2) }} as lookalike_shift,
    case
        when not described.is_starless then 'stars'
        when text_scale.review_count is null then 'text'
        else 'listed stars'
    end as rating_scale,
    coalesce(text_scale.listed_mean - text_scale.text_mean / text_scale.slope, 0) as text_intercept,
    case when text_scale.review_count is null then 1 else 1 / text_scale.slope end as text_slope
from described
inner join typical using (rated_on, business_key)
left join text_scale on described.is_now and described.is_starless
