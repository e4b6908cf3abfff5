-- The stars at stake in an aspect are what a complaint of it costs, times the share of recent
-- reviews that complain beyond good peers' share. Without peers, every complaint is at stake.
-- A few peers have few reviews, so their share is shrunk toward that of the segment's better half,
-- and the subject's own share toward theirs.
{% set peer_pseudo_count = 30 %}
{% set own_pseudo_count = 5 %}
{# Complaints are read from text, with misses and false finds: a standard error, as a share. #}
{% set reading_error = 0.2 %}
{% set min_complaints = 2 %}
{% set min_clear_complaints = 3 %}
{% set min_clear_stars = 0.03 %}
{% set most_actions = 5 %}

with aspects as (

    select * from {{ ref('int_subject_aspects') }}

),

costs as (

    select * from {{ ref('int_actions__costs') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

windows as (

    select * from {{ ref('int_subject_windows') }}

),

ratings as (

    select * from {{ ref('int_businesses__explained') }}

),

better_half as (

    select
        subject_key,
        subjects.segment,
        windows.recent_text_count
    from subjects
    inner join windows using (subject_key)
    inner join ratings on subject_key = ratings.business_key
    where not ratings.is_stale
    qualify percent_rank() over (
            partition by subjects.segment order by round(ratings.rating, 6) desc
        ) <= 0.5

),

segment_texts as (

    select
        segment,
        sum(recent_text_count) as text_count
    from better_half
    group by segment

),

segment_shares as (

    select
        segment,
        aspects.aspect,
        sum(aspects.recent_complaint_count) / nullif(max(segment_texts.text_count), 0) as share
    from better_half
    inner join aspects using (subject_key)
    inner join segment_texts using (segment)
    group by all

),

shares as (

    select
        aspects.*,
        costs.cost,
        costs.cost_variance,
        aspects.recent_complaint_count / aspects.recent_text_count as complaint_share,
        aspects.good_text_count + {{ peer_pseudo_count }} as peer_weight,
        (aspects.good_complaint_count + {{ peer_pseudo_count }} * coalesce(segment_shares.share, 0))
        / peer_weight as good_share,
        aspects.recent_text_count / (aspects.recent_text_count + {{ own_pseudo_count }})
            as reliability
    from aspects
    inner join costs on aspects.subject_key = costs.subject_key and aspects.aspect = costs.aspect
    inner join subjects on aspects.subject_key = subjects.subject_key
    left join segment_shares
        on subjects.segment = segment_shares.segment and aspects.aspect = segment_shares.aspect
    where aspects.recent_complaint_count >= {{ min_complaints }}
        and {{ is_compared('not subjects.is_closed') }}

),

gaps as (

    select
        *,
        reliability * (complaint_share - coalesce(good_share, 0)) as gap,
        power(reliability, 2) * (
            {{ share_variance('recent_complaint_count', 'recent_text_count') }}
            + coalesce({{ share_variance('good_share * peer_weight', 'peer_weight') }}, 0)
        ) as gap_variance
    from shares

),

-- Each factor's variance, relative to its square.
errors as (

    select
        *,
        cost_variance / (cost * cost) as cost_part,
        gap_variance / (gap * gap) as gap_part,
        power({{ reading_error }}, 2) as reading_part,
        {{ margin_of_error('1 / (cost_part + gap_part + reading_part)') }} as step
    from gaps
    where cost > 0 and round(gap, 6) > 0

),

-- A product's interval is skewed. At its ends, each factor is off by its part of the whole error.
-- A complaint may cost little, but it gains nothing.
stakes as (

    select
        *,
        round(cost * gap, 6) as stars_at_stake,
        exp(-step * cost_part) as low_cost,
        1 - step * gap_part as low_gap,
        round(
            cost * gap * least(low_cost * low_gap, low_gap) * (1 - step * reading_part), 6
        ) as stars_at_stake_low,
        round(
            cost * gap * (1 + step * cost_part) * (1 + step * gap_part) * (1 + step * reading_part),
            6
        ) as stars_at_stake_high
    from errors

)

select
    subject_key,
    row_number() over (partition by subject_key order by stars_at_stake desc, aspect asc) as rank,
    aspect,
    recent_since,
    recent_text_count,
    recent_complaint_count,
    complaint_share,
    good_share,
    cost,
    stars_at_stake,
    stars_at_stake_low,
    stars_at_stake_high,
    -- The excess of complaints must be more than chance, and their cost more than its error.
    recent_complaint_count >= {{ min_clear_complaints }}
    and stars_at_stake >= {{ min_clear_stars }}
    and {{ is_clear('round(gap / sqrt(gap_variance), 6)') }}
    and cost_part < 1 as is_clear,
    trend,
    quoted_business_key as business_key,
    quoted_review_key as review_key,
    quoted_start,
    quoted_length
from stakes
qualify rank <= {{ most_actions }}
