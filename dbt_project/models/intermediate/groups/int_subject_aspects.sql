-- Each aspect that a subject's reviews bring up: its recent complaints, their trend, the one to
-- quote, and the complaints of its peers. The trend sets the last year against the two before.
{% set periods = {
    'recent': 'dated.reviewed_on >= spans.recent_since',
    'last_year': 'dated.reviewed_on > spans.year_ago',
    'earlier': 'dated.reviewed_on <= spans.year_ago',
} %}

with members as (

    select * from {{ ref('int_subject_members') }}

),

windows as (

    select * from {{ ref('int_subject_windows') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

mentions as (

    select * from {{ ref('int_review_aspects') }}

),

aspects as (

    select * from {{ ref('int_business_aspects') }}

),

peers as (

    select * from {{ ref('int_subject_peers') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

spans as (

    select
        subject_key,
        members.business_key,
        windows.recent_since,
        as_of.as_of,
        {{ add_months('as_of.as_of', -12) }} as year_ago,
        {{ add_months('as_of.as_of', -36) }} as three_years_ago
    from members
    inner join windows using (subject_key)
    cross join as_of

),

texts as (

    select
        {% for period in ['last_year', 'earlier'] %}
            count(*) filter (where {{ periods[period] }}) as {{ period }}_text_count,
        {% endfor %}
        spans.subject_key
    from reviews as dated
    inner join spans using (business_key)
    where dated.word_count is not null and dated.reviewed_on > spans.three_years_ago
    group by spans.subject_key

),

complaints as (

    select
        {% for period, condition in periods.items() %}
            count(*) filter (where {{ condition }}) as {{ period }}_complaint_count,
        {% endfor %}
        {% for column in ['business_key', 'review_key', 'quote_start', 'quote_length'] %}
            max_by(dated.{{ column }}, {{ quote_preference('dated', 'spans.as_of') }})
            filter (where {{ periods['recent'] }}) as quoted_{{ column | replace('quote_', '') }},
        {% endfor %}
        spans.subject_key,
        dated.aspect
    from mentions as dated
    inner join spans using (business_key)
    where dated.is_complaint and dated.reviewed_on > spans.three_years_ago
    group by spans.subject_key, dated.aspect

),

totals as (

    select
        members.subject_key,
        aspects.aspect,
        cast(sum(aspects.mention_count) as bigint) as mention_count,
        cast(sum(aspects.praise_count) as bigint) as praise_count,
        cast(sum(aspects.opinion_count - aspects.praise_count) as bigint) as complaint_count
    from members
    inner join aspects using (business_key)
    group by all

),

peer_texts as (

    select
        peers.subject_key,
        nullif(sum(windows.recent_text_count), 0) as peer_text_count,
        nullif(sum(if(peers.is_good, windows.recent_text_count, 0)), 0) as good_text_count
    from peers
    inner join windows on peers.peer_key = windows.subject_key
    group by all

),

peer_complaints as (

    select
        peers.subject_key,
        complaints.aspect,
        sum(complaints.recent_complaint_count) as peer_complaint_count,
        sum(if(peers.is_good, complaints.recent_complaint_count, 0)) as good_complaint_count
    from peers
    inner join complaints on peers.peer_key = complaints.subject_key
    group by all

),

counted as (

    select
        subject_key,
        aspect,
        totals.mention_count,
        totals.praise_count,
        totals.complaint_count,
        windows.text_count,
        windows.recent_since,
        windows.recent_text_count,
        texts.last_year_text_count,
        texts.earlier_text_count,
        {% for period in periods %}
            coalesce(complaints.{{ period }}_complaint_count, 0) as {{ period }}_complaint_count,
        {% endfor %}
        {% for kind in ['peer', 'good'] %}
            cast(peer_texts.{{ kind }}_text_count as bigint) as {{ kind }}_text_count,
            cast(coalesce(peer_complaints.{{ kind }}_complaint_count, 0) as bigint)
                as {{ kind }}_complaint_count,
        {% endfor %}
        complaints.quoted_business_key,
        complaints.quoted_review_key,
        complaints.quoted_start,
        complaints.quoted_length
    from totals
    left join complaints using (subject_key, aspect)
    left join peer_complaints using (subject_key, aspect)
    inner join windows using (subject_key)
    left join texts using (subject_key)
    left join peer_texts using (subject_key)

)

select
    *,
    {{ complaint_standing(
        'recent_complaint_count', 'recent_text_count', 'peer_complaint_count', 'peer_text_count'
    ) }} as standing,
    case {{ complaint_standing(
        'last_year_complaint_count', 'last_year_text_count',
        'earlier_complaint_count', 'earlier_text_count'
    ) }}
        when 'lags' then 'rising'
        when 'leads' then 'falling'
        when 'level' then 'steady'
    end as trend
from counted
