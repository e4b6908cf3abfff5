with mentions as (
    select
        review_id,
        list((aspect, tone, quote_start - 1, quote_length) order by aspect) as mentions
    from fct_review_aspects
    semi join held using (review_id)
    group by review_id
),

signals as (
    select review_id, list(signal_number order by signal_number) as signals
    from (
        select
            review_id,
            dense_rank() over (partition by business_id order by signal_id) as signal_number
        from rpt_unusual_reviews
    )
    group by review_id
)

select
    held.review as position,
    listed.position as business,
    cast(reviews.reviewed_at as date) as reviewed_on,
    nullif(reviews.date_precision, 'day') as date_precision,
    reviews.stars,
    reviews.text,
    reviews.owner_reply as reply,
    coalesce(mentions.mentions, []) as mentions,
    coalesce(signals.signals, []) as signals
from held
inner join fct_reviews as reviews using (review_id)
inner join listed on held.business_id = listed.business_id
left join mentions using (review_id)
left join signals using (review_id)
order by held.review
