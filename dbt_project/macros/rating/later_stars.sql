{# A query with the stars that each business received among `reviews` in each of `periods`, which
   run from `rated_on` until the day before `ends_on`. #}
{% macro later_stars(reviews, periods, condition='true') -%}
    select
        rated_on,
        business_key,
        later_count,
        later_mean,
        -- What the mean would vary by if the business stood still: s² / n.
        greatest(mean_square - later_mean * later_mean, 0) / (later_count - 1) as noise
    from (
        select
            periods.rated_on,
            reviews.business_key,
            count(*) as later_count,
            {{ exact_sum('reviews.stars') }} / count(*) as later_mean,
            {{ exact_sum('reviews.stars * reviews.stars') }} / count(*) as mean_square
        from {{ reviews }} as reviews
        inner join {{ periods }} as periods
            on reviews.reviewed_on >= periods.rated_on and reviews.reviewed_on < periods.ends_on
        where reviews.stars is not null and {{ condition }}
        group by all
        having count(*) > 1
    ) as moments
{%- endmacro %}
