-- For each subject and month, whether its stars fell, and whether each complaint rose: the span
-- with the strongest evidence, if it has any. Only reviews up to that month count, so a later
-- review changes no earlier test. A p-value allows for the spans and aspects that were tried.
{% set months = alert_months() %}
{% set tested = months.shown + months.quiet + months.lasting %}
{% set all = months.history %}
{% set min_reviews = 3 %}
{% set min_baseline = 10 %}
{% set min_stars = checked_number('change_min_stars', var('change_min_stars'), 0, 4) %}
{% set min_rise = 0.03 %}
{% set min_ratio = 1.5 %}
{# The spans overlap, and so count as fewer tests than they are. #}
{% set span_tests = 2 %}

with reviews as (

    select * from {{ ref('int_changes__reviews') }}

),

mentions as (

    select * from {{ ref('int_review_aspects') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

aspects as (

    select * from {{ ref('int_subject_aspects') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

dated as (

    select
        reviews.review_key,
        reviews.business_key,
        reviews.word_count,
        {{ points('reviews.known_stars') }} as points,
        {{ month_number('reviews.reviewed_on') }} as month_number,
        {{ month_number('as_of.as_of') }} - {{ tested }} as last_untested
    from reviews
    cross join as_of
    where reviews.date_precision != 'year'
        and {{ month_number('reviews.reviewed_on') }}
        > {{ month_number('as_of.as_of') }} - {{ tested + months.history }}

),

business_months as (

    select
        business_key,
        month_number,
        last_untested,
        count(*) as reviews,
        count(word_count) as texts,
        sum(points) as points,
        sum(points * points) as squares,
        sum(sum(points)) over whole / sum(count(*)) over whole as usual_points
    from dated
    group by business_key, month_number, last_untested
    window whole as (partition by business_key)

),

-- `expected` is what the month's mix of branches would score, each at its usual level.
subject_months as (

    select
        members.subject_key,
        business_months.month_number,
        business_months.last_untested,
        {% for measure in ['reviews', 'texts', 'points', 'squares'] %}
            cast(sum(business_months.{{ measure }}) as bigint) as {{ measure }},
        {% endfor %}
        sum(cast(round(business_months.reviews * business_months.usual_points) as bigint))
            as expected
    from business_months
    inner join members using (business_key)
    group by all

),

star_spans as (

    select
        {{ span_sums(['reviews', 'texts', 'points', 'squares', 'expected'], 'subject_key') }}
        subject_key,
        month_number
    from subject_months
    qualify month_number > last_untested and reviews_{{ all }} >= {{ min_baseline + min_reviews }}

),

complaint_months as (

    select
        members.subject_key,
        mentions.aspect,
        dated.month_number,
        count(*) as complaints
    from mentions
    inner join dated using (review_key, business_key)
    inner join members using (business_key)
    where mentions.is_complaint
    group by all

),

complaint_spans as (

    select
        {{ span_sums(['complaints'], 'subject_key, aspect') }}
        subject_key,
        aspect,
        month_number
    from complaint_months
    qualify complaints_{{ months.spans | max }} >= {{ min_reviews }}

),

aspect_counts as (

    select
        subject_key,
        count(*) as aspect_count
    from aspects
    group by subject_key

),

-- A complaint scores 100 points and any other text none, so one test serves both signals. Stars
-- vary less than coin tosses do, by the dispersion.
comparisons as (

    {% for span in months.spans %}
        select
            subject_key,
            cast(null as string) as aspect,
            month_number,
            {{ span }} as span,
            reviews_{{ span }} as count_now,
            points_{{ span }} as points_now,
            reviews_{{ all }} - count_now as count_before,
            points_{{ all }} - points_now as points_before,
            squares_{{ all }} / reviews_{{ all }} as mean_square,
            expected_{{ span }} / count_now
            - (expected_{{ all }} - expected_{{ span }}) / count_before as mix,
            1 as test_count
        from star_spans
        where reviews_{{ span }} >= {{ min_reviews }}
            and reviews_{{ all }} - reviews_{{ span }} >= {{ min_baseline }}

        union all

        select
            subject_key,
            complaint_spans.aspect,
            month_number,
            {{ span }} as span,
            star_spans.texts_{{ span }} as count_now,
            100 * complaint_spans.complaints_{{ span }} as points_now,
            star_spans.texts_{{ all }} - count_now as count_before,
            100 * complaint_spans.complaints_{{ all }} - points_now as points_before,
            10000 * complaint_spans.complaints_{{ all }} / star_spans.texts_{{ all }}
                as mean_square,
            0 as mix,
            aspect_counts.aspect_count as test_count
        from complaint_spans
        inner join star_spans using (subject_key, month_number)
        inner join aspect_counts using (subject_key)
        where complaint_spans.complaints_{{ span }} >= {{ min_reviews }}
            and star_spans.texts_{{ all }} - star_spans.texts_{{ span }} >= {{ min_baseline }}
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

levels as (

    select
        *,
        points_now / count_now as level_now,
        points_before / count_before as level_before,
        (points_now + points_before) / (count_now + count_before) as mean_points,
        -- The part of a fall that the mix of branches explains is taken out.
        if(
            aspect is null,
            least(points_now - least(mix, 0) * count_now, level_before * count_now),
            points_now
        ) as tested_points
    from comparisons

),

scored as (

    select
        *,
        round(
            {{ coin_deviance('count_before', 'points_before', 'count_now', 'tested_points') }}
            * mean_points * (100 - mean_points)
            / {{ above_zero('mean_square - mean_points * mean_points') }},
            6
        ) as chi_squared
    from levels
    where if(
            aspect is null,
            level_before - level_now >= 25 * {{ min_stars }},
            level_now >= level_before + 100 * {{ min_rise }}
            and level_now >= {{ min_ratio }} * level_before
        )

)

select
    subject_key,
    aspect,
    month_number,
    span,
    count_now,
    level_now,
    count_before,
    level_before,
    {{ upper_tail('chi_squared') }} as plain_p_value,
    {{ span_tests }} * test_count * plain_p_value as p_value
from scored
where chi_squared >= 2
qualify row_number() over (
        partition by subject_key, aspect, month_number order by chi_squared desc, span asc
    ) = 1
