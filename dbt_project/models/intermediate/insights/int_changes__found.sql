-- A turning point is a split with a clear shift between the periods on either side of it. A group's
-- stars before and after are like for like: each branch weighs the same on both sides. An aspect
-- moved with it if the share of reviews that complain about it moved the opposite way.
with branch_periods as (

    select * from {{ ref('int_changes__periods') }}

),

members as (

    select * from {{ ref('int_subject_members') }}

),

mentions as (

    select * from {{ ref('int_review_aspects') }}

),

reviews as (

    select * from {{ ref('int_changes__reviews') }}
    where is_credited

),

periods as (

    select
        subject_key,
        period_number,
        p_value,
        min(first_on) as first_on,
        max(last_on) as last_on,
        case min(first_on)
            when min(first_year_on) then 'year'
            when min(first_month_on) then 'month'
            else 'day'
        end as date_precision,
        cast(sum(review_count) as bigint) as review_count,
        cast(sum(text_count) as bigint) as text_count,
        cast(sum({{ summable('squared_deviations', 9) }}) as double)
        / greatest(sum(review_count) - count(*), 1) as variance
    from branch_periods
    group by subject_key, period_number, p_value

),

branches as (

    select
        later.subject_key,
        later.period_number,
        {% for side in ['earlier', 'later'] %}
            {{ side }}.review_count as {{ side }}_count,
            {{ side }}.mean_stars as {{ side }}_stars,
        {% endfor %}
        {{ weight_share(
            '1 / (1 / earlier.review_count + 1 / later.review_count)',
            'later.subject_key, later.period_number'
        ) }} as share
    from branch_periods as earlier
    inner join branch_periods as later
        on earlier.subject_key = later.subject_key
            and earlier.business_key = later.business_key
            and earlier.period_number + 1 = later.period_number

),

shifts as (

    select
        subject_key,
        {% for side in ['earlier', 'later'] %}
            {{ exact_sum('share * %s_stars' % side) }} as {{ side }}_stars,
            {{ exact_sum('share * share / %s_count' % side) }} as {{ side }}_factor,
        {% endfor %}
        period_number
    from branches
    group by subject_key, period_number

),

changes as (

    select
        later.subject_key,
        later.first_on as changed_on,
        later.date_precision,
        later.p_value,
        earlier.first_on as before_from,
        later.last_on as after_until,
        earlier.review_count as reviews_before,
        later.review_count as reviews_after,
        earlier.text_count as texts_before,
        later.text_count as texts_after,
        shifts.earlier_stars as stars_before,
        shifts.later_stars as stars_after,
        shifts.later_stars - shifts.earlier_stars as shift,
        {{ margin_of_error(
            'earlier.variance * shifts.earlier_factor + later.variance * shifts.later_factor'
        ) }} as margin
    from shifts
    inner join periods as later
        on shifts.subject_key = later.subject_key and shifts.period_number = later.period_number
    inner join periods as earlier
        on later.subject_key = earlier.subject_key
            and later.period_number - 1 = earlier.period_number
    where round(abs(shifts.later_stars - shifts.earlier_stars), 9) >= {{ var('change_min_stars') }}

),

complaints as (

    select
        changes.subject_key,
        changes.changed_on,
        changes.shift,
        changes.texts_before,
        changes.texts_after,
        mentions.aspect,
        count(*) filter (where reviews.reviewed_on < changes.changed_on) as complaints_before,
        count(*) filter (where reviews.reviewed_on >= changes.changed_on) as complaints_after
    from changes
    inner join members using (subject_key)
    inner join reviews using (business_key)
    inner join mentions using (review_key)
    where mentions.is_complaint
        and reviews.reviewed_on between changes.before_from and changes.after_until
    group by all

),

moves as (

    select
        subject_key,
        changed_on,
        aspect,
        complaints_before / texts_before as complaint_share_before,
        complaints_after / texts_after as complaint_share_after,
        round(abs(complaint_share_after - complaint_share_before), 9) as move
    from complaints
    where sign(shift)
        * {{ share_gap_z('complaints_before', 'texts_before', 'complaints_after', 'texts_after') }}
        >= 2

),

moved as (

    select
        subject_key,
        changed_on,
        {{ ordered_names('aspect', 'move') }} as aspects_moved
    from moves
    group by all

),

main_moves as (

    select * from moves
    qualify row_number() over (
            partition by subject_key, changed_on order by move desc, aspect asc
        ) = 1

)

select
    subject_key,
    changed_on,
    if(changes.shift > 0, 'better', 'worse') as direction,
    changes.stars_before,
    changes.stars_after,
    changes.shift,
    changes.shift - changes.margin as shift_low,
    changes.shift + changes.margin as shift_high,
    changes.reviews_before,
    changes.reviews_after,
    changes.before_from,
    changes.after_until,
    changes.p_value,
    moved.aspects_moved,
    main_moves.aspect as main_aspect,
    main_moves.complaint_share_before,
    main_moves.complaint_share_after,
    changes.date_precision
from changes
left join moved using (subject_key, changed_on)
left join main_moves using (subject_key, changed_on)
