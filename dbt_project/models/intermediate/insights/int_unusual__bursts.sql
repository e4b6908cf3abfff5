-- Reviews in a burst: a fortnight with far more one-star, or five-star, reviews from one-review
-- accounts than the business gets in the year around it. An account counts only if the users'
-- file gives its total, since in any extract most reviewers appear once.
{% set window_days = 14 %}
{% set baseline_days = 182 %}
{% set min_reviews = 5 %}
{% set max_chance = 1e-4 %}

with reviews as (

    select
        review_key,
        business_key,
        user_key,
        stars,
        {{ days_between("date '1970-01-01'", 'reviewed_on') }} as day_number
    from {{ ref('int_reviews__scored') }}

),

users as (

    select * from {{ ref('int_users') }}

),

-- A total that was counted before the account's later reviews is not its real total.
lone_extremes as (

    select
        reviews.review_key,
        reviews.business_key,
        reviews.day_number,
        reviews.stars
    from reviews
    inner join users using (user_key)
    where users.listed_review_count = 1
    qualify count(*) over (partition by reviews.user_key) = 1 and reviews.stars in (1, 5)

),

windows as (

    select
        business_key,
        stars,
        day_number,
        count(*) over (
            partition by business_key, stars order by day_number
            range between current row and {{ window_days - 1 }} following
        ) as window_count,
        count(*) over (
            partition by business_key, stars order by day_number
            range between {{ baseline_days }} preceding and {{ baseline_days }} following
        ) as year_count
    from lone_extremes
    qualify window_count >= {{ min_reviews }}

),

histories as (

    select
        business_key,
        min(day_number) as first_day,
        max(day_number) as last_day
    from reviews
    where business_key in (select windows.business_key from windows)
    group by business_key

),

-- One review is added to the rest of the year, so that an empty year is not a rate of zero.
expected as (

    select distinct
        windows.*,
        (windows.year_count - windows.window_count + 1) * {{ window_days }} / greatest(
            least(histories.last_day, windows.day_number + {{ baseline_days }})
            - greatest(histories.first_day, windows.day_number - {{ baseline_days }})
            + 1 - {{ window_days }},
            {{ window_days }}
        ) as expected_count
    from windows
    inner join histories using (business_key)

),

-- Chernoff's bound on a Poisson count. Windows that overlap are one burst.
unlikely as (

    select
        *,
        day_number - lag(day_number) over (partition by business_key, stars order by day_number)
        < {{ window_days }} as is_continued
    from expected
    where window_count >= 3 * expected_count
        and window_count - expected_count - window_count * ln(window_count / expected_count)
        <= ln({{ max_chance }})

),

numbered as (

    select
        *,
        max(case when is_continued is not true then day_number end)
            over (partition by business_key, stars order by day_number) as first_day
    from unlikely

),

bursts as (

    select
        business_key,
        stars,
        first_day,
        max(day_number) + {{ window_days - 1 }} as last_day,
        min(expected_count) as usual_count
    from numbered
    group by all

)

select
    lone_extremes.review_key,
    min(lone_extremes.review_key) over (partition by business_key, stars, bursts.first_day)
        as signal_key,
    bursts.usual_count
from lone_extremes
inner join bursts using (business_key, stars)
where lone_extremes.day_number between bursts.first_day and bursts.last_day
