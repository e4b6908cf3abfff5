{# The steps of binary segmentation. A stretch is a run of one subject's days. Each of its branches'
   days has a review_count, and the sums of its reviews' points and their squares. #}

{# The log-likelihood of reviews at their own mean, taking each point as a coin toss. Unlike a
   difference of means, it is not startled by two low reviews among many five-star ones. #}
{% macro coin_log_likelihood(review_count, points) -%}
    {%- set share = 'least(greatest((%s) / (1e2 * (%s)), 0), 1)' % (points, review_count) -%}
    ({{ review_count }}) * (
        {{ share }} * ln(greatest({{ share }}, 1e-12))
        + (1 - {{ share }}) * ln(greatest(1 - {{ share }}, 1e-12))
    )
{%- endmacro %}


{# Twice the log-likelihood gained by giving two runs of reviews a mean each. #}
{% macro coin_deviance(count_before, points_before, count_after, points_after) -%}
    2 * (
        {{ coin_log_likelihood(count_before, points_before) }}
        + {{ coin_log_likelihood(count_after, points_after) }}
        - {{ coin_log_likelihood(
            '%s + %s' % (count_before, count_after), '%s + %s' % (points_before, points_after)
        ) }}
    )
{%- endmacro %}


{# The chance that some split of n reviews in random order reaches z, by Siegmund's approximation.
   Its integral over the log-odds of the split's place is taken at three points. #}
{% macro max_z_p_value(z, n, min_side) -%}
    {%- set reach = 'ln(' ~ n ~ ' / ' ~ min_side ~ ' - 1)' -%}
    2 * exp(-{{ z }} * {{ z }} / 2) / sqrt(2 * pi()) * (1 / {{ z }} + {{ z }} * {{ reach }} / 3 * (
        {%- for point in [1, 3, 5] %}
        exp(-0.583 * {{ z }} / sqrt({{ n }}) * 2 * cosh({{ point }} * {{ reach }} / 12))
        {{- ' +' if not loop.last }}
        {%- endfor %}
    ))
{%- endmacro %}


{# A query with each stretch's totals, and the variance of points within its branches. #}
{% macro stretch_totals(branches, min_side) -%}
    select
        subject_kind,
        subject_key,
        stretch,
        cast(sum(branch_count) as bigint) as all_count,
        cast(sum(branch_points) as bigint) as all_points,
        sum(branch_points) / sum(branch_count) as mean_points,
        cast(sum({{ summable('branch_squares - power(branch_points, 2) / branch_count', 3) }}) as double)
        / (sum(branch_count) - count(*) + 1) as variance
    from {{ branches }}
    group by all
    having sum(branch_count) >= 2 * {{ min_side }} and variance > 1e-9
{%- endmacro %}


{# A query with each stretch's running sums, up to and with each day.

   A group's reviews are measured from their own branch's mean, so a change in the mix of branches
   moves nothing. Only a branch with reviews on both sides of a cut tells of it: `information` adds
   up before × after / all over the branches. For a business these come to the plain sums. #}
{% macro running_sums(days, branches, stretches) -%}
    with branch_days as (

        select
            subject_key,
            stretch,
            reviewed_on,
            review_count,
            points - review_count * branch_points / branch_count as excess,
            review_count * (branch_count + review_count - 2 * sum(review_count) over (
                partition by subject_key, stretch, business_key
                order by reviewed_on rows unbounded preceding
            )) / branch_count as information
        from {{ days }}
        inner join {{ branches }} using (subject_kind, subject_key, stretch, business_key)
        where subject_kind != 'business'

    ),

    subject_days as (

        select
            subject_key,
            stretch,
            reviewed_on,
            review_count,
            points,
            squares,
            null as excess,
            null as information
        from {{ days }}
        where subject_kind = 'business'

        union all

        select
            subject_key,
            stretch,
            reviewed_on,
            cast(sum(review_count) as bigint) as review_count,
            null as points,
            null as squares,
            sum({{ summable('excess', 6) }}) as excess,
            sum({{ summable('information', 6) }}) as information
        from branch_days
        group by subject_key, stretch, reviewed_on

    )

    select
        subject_key,
        stretch,
        lead(reviewed_on) over in_time as next_on,
        cast(sum(review_count) over so_far as bigint) as count_so_far,
        coalesce(
            cast(sum(points) over so_far as double),
            cast(sum(excess) over so_far as double) + count_so_far * mean_points
        ) as points_so_far,
        cast(sum(squares) over so_far as double) as squares_so_far,
        cast(sum(information) over so_far as double) as information
    from subject_days
    inner join {{ stretches }} using (subject_key, stretch)
    window
        in_time as (partition by subject_key, stretch order by reviewed_on),
        so_far as (partition by subject_key, stretch order by reviewed_on rows unbounded preceding)
{%- endmacro %}


{# A query with the day that best splits each stretch in two, and its p-value.

   Evidence wavers from review to review. So that a turning point does not come and go, a split is
   judged by the most evidence that any of the best few days had, at any time in the stretch's last
   third, for as long as it keeps min_chi_squared. Looking so often makes chance finds about `looks`
   times as likely. #}
{% macro best_splits(days, min_side) -%}
    {%- set min_chi_squared = 5 -%}
    {%- set cuts_tried = 5 -%}
    {%- set looks = 3 -%}
    with branches as (

        select
            subject_kind,
            subject_key,
            stretch,
            business_key,
            cast(sum(review_count) as bigint) as branch_count,
            cast(sum(points) as bigint) as branch_points,
            cast(sum(squares) as bigint) as branch_squares
        from {{ days }}
        group by all

    ),

    stretches as (

        {{ stretch_totals('branches', min_side) }}

    ),

    sums as (

        {{ running_sums(days, 'branches', 'stretches') }}

    ),

    cuts as (

        select
            *,
            all_count - count_so_far as count_after,
            coalesce(count_so_far * count_after / all_count / information, 1) as overlap_factor,
            overlap_factor
            * ((all_points - points_so_far) / count_after - points_so_far / count_so_far) / 25 as shift,
            round(overlap_factor * mean_points * (100 - mean_points) / variance * {{ coin_deviance(
                'count_so_far', 'points_so_far', 'count_after', 'all_points - points_so_far'
            ) }}, 6) as chi_squared
        from sums
        inner join stretches using (subject_key, stretch)
        where least(count_so_far, all_count - count_so_far) >= {{ min_side }}
            and coalesce(information, {{ min_side }}) >= {{ min_side }} / 2

    ),

    best as (

        select
            *,
            row_number() over (
                partition by subject_key, stretch order by chi_squared desc, next_on asc
            ) as cut_rank
        from cuts
        where chi_squared >= {{ min_chi_squared }}
        qualify cut_rank <= {{ cuts_tried }}

    ),

    looks as (

        select
            subject_key,
            stretch,
            ends.count_so_far as review_count,
            ends.points_so_far / ends.count_so_far as mean_then,
            coalesce(ends.squares_so_far / ends.count_so_far - mean_then * mean_then, best.variance)
                as variance_then,
            -- The approximation holds in the tail only; at this floor it is far above any threshold.
            sqrt(greatest(1, round({{ coin_deviance(
                'best.count_so_far',
                'best.points_so_far',
                'ends.count_so_far - best.count_so_far',
                'ends.points_so_far - best.points_so_far'
            ) }} * mean_then * (100 - mean_then)
            / {{ above_zero('variance_then') }}, 6))) as z
        from best
        inner join sums as ends using (subject_key, stretch)
        where ends.count_so_far >= greatest(best.count_so_far + {{ min_side }}, 2 * best.all_count / 3)

    ),

    peaks as (

        select
            subject_key,
            stretch,
            {{ looks }} * min({{ max_z_p_value('z', 'review_count', min_side) }}) as p_value
        from looks
        group by all

    )

    select
        stretches.subject_kind,
        subject_key,
        stretch,
        best.next_on as changed_on,
        best.shift,
        least(coalesce(peaks.p_value, 1), 1) as p_value
    from stretches
    left join peaks using (subject_key, stretch)
    left join (select * from best where cut_rank = 1) as best using (subject_key, stretch)
{%- endmacro %}


{# A query with the rows that Benjamini and Hochberg's rule keeps within each kind of subject, at a
   false discovery rate. With few tests the rate is lowered, so that chance alone passes no more
   than about 1% of them. #}
{% macro discoveries(tests, rate) -%}
    select *
    from (
        select
            *,
            cume_dist() over (partition by subject_kind order by p_value)
            * least({{ rate }}, 0.01 * count(*) over (partition by subject_kind)) as threshold
        from {{ tests }}
    ) as ranked
    qualify p_value
        <= max(case when p_value <= threshold then p_value end) over (partition by subject_kind)
{%- endmacro %}
