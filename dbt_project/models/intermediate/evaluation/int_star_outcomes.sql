-- How many reviews have each combination of stars and five predictions, by segment and in all.
-- Only reviews that every model predicts count, so that all are judged on the same rows.
-- Stored predictions are out of sample already. The two baselines are fitted here, for each
-- fifth of the reviews on the other four. Within a segment, the majority is that segment's own.
{% set folds = 5 %}
{% set bands_per_unit_of_polarity = 20 %}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

cells as (

    select
        businesses.segment,
        reviews.review_key % {{ folds }} as fold,
        floor(reviews.polarity * {{ bands_per_unit_of_polarity }}) as polarity_band,
        cast(floor(reviews.stars + 0.5) as integer) as stars,
        reviews.global_nb_stars,
        reviews.nb_stars,
        reviews.predicted_stars,
        count(*) as review_count,
        {% set error = exact('reviews.text_stars - floor(reviews.stars + 0.5)') %}
        sum({{ error }} * {{ error }}) as squared_error
    from reviews
    inner join businesses using (business_key)
    where
        reviews.stars is not null
        and reviews.global_nb_stars is not null
        and reviews.nb_stars is not null
        and reviews.predicted_stars is not null
    group by all

),

judged as (

    select distinct fold from cells

),

training as (

    select
        judged.fold,
        cells.segment,
        cells.polarity_band,
        cells.stars,
        sum(cells.review_count) as review_count
    from cells
    inner join judged on cells.fold != judged.fold
    group by all

),

star_counts as (

    select
        training.fold,
        coalesce(totals.segment, training.segment) as segment,
        training.stars,
        sum(training.review_count) as review_count
    from training
    cross join (values ('(all)'), (null)) as totals (segment)
    group by all

),

majorities as (

    select
        fold,
        segment,
        stars
    from star_counts
    qualify
        row_number() over (partition by fold, segment order by review_count desc, stars desc) = 1

),

band_counts as (

    select
        fold,
        polarity_band,
        stars,
        sum(review_count) as review_count
    from training
    group by all

),

band_majorities as (

    select
        fold,
        polarity_band,
        stars
    from band_counts
    qualify
        row_number() over (partition by fold, polarity_band order by review_count desc, stars desc)
        = 1

)

select
    coalesce(totals.segment, cells.segment) as segment,
    cells.stars,
    coalesce(majorities.stars, overall.stars) as majority_stars,
    coalesce(band_majorities.stars, overall.stars) as textblob_stars,
    cells.global_nb_stars,
    cells.nb_stars,
    cells.predicted_stars,
    cast(sum(cells.review_count) as bigint) as review_count,
    sum(cells.squared_error) as squared_error
from cells
cross join (values ('(all)'), (null)) as totals (segment)
inner join majorities as overall on cells.fold = overall.fold and overall.segment = '(all)'
left join majorities
    on
        cells.fold = majorities.fold
        and coalesce(totals.segment, cells.segment) = majorities.segment
left join band_majorities
    on cells.fold = band_majorities.fold and cells.polarity_band = band_majorities.polarity_band
group by all
