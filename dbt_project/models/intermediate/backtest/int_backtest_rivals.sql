-- Other ways to score a business, each from the reviews before a cut. Some give only an order.
{% set bayesian_reviews = 5 %}
{% set trustpilot = {'reviews': 7, 'stars': 3.5} %}

with reviews as (

    select * from {{ ref('int_reviews__ranked') }}

),

sampled as (

    select * from {{ ref('int_backtest_businesses') }}

),

cuts as (

    select * from {{ ref('int_backtest_cuts') }}

),

earlier as (

    select
        cuts.cut_on,
        reviews.business_key,
        reviews.stars,
        reviews.polarity,
        reviews.word_count,
        reviews.engagement,
        reviews.trust_percentile,
        cast(cuts.cut_on as string) || reviews.ranking_state as ranking_group,
        {{ recency_bucket('reviews.reviewed_on', 'cuts.cut_on - 1') }} as recency_bucket,
        -- A half-life of one year.
        power(0.5, {{ years_between('reviews.reviewed_on', 'cuts.cut_on') }}) as freshness
    from reviews
    inner join sampled using (business_key)
    inner join cuts on reviews.reviewed_on < cuts.cut_on

),

length_ranks as (

    {{ percent_ranks('earlier', 'word_count', within='ranking_group') }}

),

engagement_ranks as (

    {{ percent_ranks('earlier', 'engagement', within='ranking_group') }}

),

ranked as (

    select
        earlier.*,
        coalesce(length_ranks.percentile, 0.5) as length_percentile,
        coalesce(engagement_ranks.percentile, 0.5) + earlier.trust_percentile as vote_percentiles
    from earlier
    left join length_ranks using (ranking_group, word_count)
    left join engagement_ranks using (ranking_group, engagement)

),

sums as (

    select
        cut_on,
        business_key,
        count(stars) as star_count,
        sum({{ summable('stars') }}) as star_sum,
        {{ exact_sum('stars * stars') }} as square_sum,
        {{ exact_sum('freshness * stars') }} as fresh_sum,
        {{ exact_sum('case when stars is not null then freshness end') }} as fresh_count,
        {{ recency_weighted_mean('polarity * (length_percentile + vote_percentiles)') }} as formula,
        {{ recency_weighted_mean('polarity * length_percentile') }} as formula_by_length,
        {{ recency_weighted_mean('polarity') }} as formula_unweighted,
        {{ recency_weighted_mean(
            'case when polarity is not null then length_percentile + vote_percentiles end'
        ) }} as formula_quality
    from ranked
    group by all
    having count(stars) > 0

),

moments as (

    select
        *,
        sum(star_sum) over (partition by cut_on) / sum(star_count) over (partition by cut_on)
            as overall_mean,
        -- Evan Miller adds one review of each star.
        (star_sum + 15) / (star_count + 5) as miller_mean,
        (square_sum + 55) / (star_count + 5) as miller_square
    from sums

)

{% for method, predicts_stars, score in [
    ('plain mean', true, 'star_sum / star_count'),
    ('Bayesian average', true,
        '(star_sum + %d * overall_mean) / (star_count + %d)' % (bayesian_reviews, bayesian_reviews)),
    ('Trustpilot style', true,
        '(fresh_sum + %(reviews)s * %(stars)s) / (fresh_count + %(reviews)s)' % trustpilot),
    ('Evan Miller', false,
        'miller_mean - ' ~ margin_of_error('(miller_square - power(miller_mean, 2)) / (star_count + 6)')),
    ('formula', false, 'formula'),
    ('formula, quality as a weight', false, 'formula / nullif(formula_quality, 0)'),
    ('formula, length as quality', false, 'formula_by_length'),
    ('formula, no quality', false, 'formula_unweighted'),
] %}
    select
        cut_on,
        business_key,
        star_count as earlier_count,
        '{{ method }}' as method,
        {{ predicts_stars }} as predicts_stars,
        cast({{ score }} as double) as score
    from moments
    {{ 'union all' if not loop.last }}
{% endfor %}
